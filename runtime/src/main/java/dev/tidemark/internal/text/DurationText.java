package dev.tidemark.internal.text;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** Durations in milliseconds, as people read them. */
public final class DurationText {
    private static final long[] UNIT_MILLIS = {86_400_000, 3_600_000, 60_000, 1000, 1};
    private static final String[] UNIT_NAMES = {"d", "h", "min", "s", "ms"};

    private DurationText() {}

    /** Exactly, in the largest unit that divides it: "90 s". */
    public static String exactly(long duration) {
        int unit = duration == 0 ? 3 : 0;
        while (duration % UNIT_MILLIS[unit] != 0) {
            unit++;
        }
        return duration / UNIT_MILLIS[unit] + " " + UNIT_NAMES[unit];
    }

    /** As people write it in an annotation: "90s". */
    public static String asAttribute(long duration) {
        return exactly(duration).replace(" ", "");
    }

    /** To the nearest tenth of the largest unit that it fills: "41.3 s". */
    public static String roughly(long duration) {
        return inTenths(duration, RoundingMode.HALF_UP);
    }

    /** As {@link #roughly}, but rounded up, so that a late record never seems to be within its lag. */
    public static String atMost(long duration) {
        return inTenths(duration, RoundingMode.UP);
    }

    private static String inTenths(long duration, RoundingMode rounding) {
        for (int unit = 0; UNIT_MILLIS[unit] > 1; unit++) {
            if (duration >= UNIT_MILLIS[unit]) {
                BigDecimal amount =
                        BigDecimal.valueOf(duration).divide(BigDecimal.valueOf(UNIT_MILLIS[unit]), 1, rounding);
                return amount.stripTrailingZeros().toPlainString() + " " + UNIT_NAMES[unit];
            }
        }
        return exactly(duration);
    }
}
