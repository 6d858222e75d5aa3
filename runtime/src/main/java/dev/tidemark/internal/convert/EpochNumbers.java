package dev.tidemark.internal.convert;

import dev.tidemark.internal.text.Printable;
import dev.tidemark.internal.text.UnreadableTimeException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Converts counts of some unit since 1970, and refuses those that are evidently in another unit. */
public class EpochNumbers {
    /** No valid time has more digits before the point, and fewer after it cannot reach a millisecond. */
    private static final int MAX_MAGNITUDE = 22;

    private static final BigDecimal NANOS_PER_MILLI = BigDecimal.valueOf(1_000_000);

    private final TimeUnit unit;
    private final boolean checkUnit;
    private final @Nullable String fixWithoutAnnotation;
    private final long multiplier;
    private final long divisor;
    private final long min;
    private final long max;
    /** Numbers from here to {@link #max} pass every check. */
    private final long safeFrom;

    private EpochNumbers(TimeUnit unit, boolean checkUnit, @Nullable String fixWithoutAnnotation) {
        this.unit = unit;
        this.checkUnit = checkUnit;
        this.fixWithoutAnnotation = fixWithoutAnnotation;
        this.multiplier = Math.max(1, unit.toMillis(1));
        this.divisor = Math.max(1, unit.convert(1, TimeUnit.MILLISECONDS));
        // Long.MIN_VALUE and MAX_VALUE are people's "no time", even in nanoseconds, where they would be in range.
        this.min = Math.max(Long.MIN_VALUE + 1, unit.convert(Instants.MIN_MILLIS, TimeUnit.MILLISECONDS));
        this.max = unit.convert(Instants.MAX_MILLIS + 1, TimeUnit.MILLISECONDS) - 1;
        this.safeFrom = checkUnit ? Math.max(min, UnitGuess.endOfCoarserUnits(unit)) : min;
    }

    /** Refuses numbers that would be dates of our time in a coarser unit. */
    public static EpochNumbers of(TimeUnit unit) {
        return unit == TimeUnit.SECONDS ? new Seconds() : new EpochNumbers(unit, true, null);
    }

    /** For {@code checkUnit = false}. */
    public static EpochNumbers unchecked(TimeUnit unit) {
        return new EpochNumbers(unit, false, null);
    }

    /** Milliseconds, where the user has no annotation to correct. */
    public static EpochNumbers undeclared(String fix) {
        return new EpochNumbers(TimeUnit.MILLISECONDS, true, fix);
    }

    public long toMillis(long value) {
        if (value < safeFrom || value > max) {
            check(value);
        }
        return divisor == 1 ? value * multiplier : Math.floorDiv(value, divisor);
    }

    public long toMillis(@Nullable Long value) {
        return toMillis(Instants.present(value).longValue());
    }

    public long toMillis(@Nullable Integer value) {
        return toMillis(Instants.present(value).longValue());
    }

    public long toMillis(@Nullable Double value) {
        return toMillis(Instants.present(value).doubleValue());
    }

    /** Takes the double for its shortest decimal spelling, so that 0.29 seconds are 290 ms and not 289. */
    public long toMillis(double value) {
        if (!Double.isFinite(value)) {
            throw new UnreadableTimeException(value + " is not a time. Correct it at its source.");
        }
        long whole = (long) Math.floor(value);
        if (multiplier > 1000 || whole < safeFrom || whole > max) {
            return toMillis(BigDecimal.valueOf(value));
        }
        // A valid time has at most 15 digits in milliseconds. If the nearest one reads back as this double, it is the
        // shortest spelling; if not, that spelling lies on the same side of it as the double does.
        long nearest = Math.round(value * (double) multiplier / (double) divisor);
        return value >= (double) nearest * (double) divisor / (double) multiplier ? nearest : nearest - 1;
    }

    long toMillis(BigDecimal value) {
        // Rounding 1E999999999 would take minutes, so the exponent is looked at first.
        long magnitude = (long) value.precision() - value.scale();
        if (value.signum() == 0 || magnitude < -MAX_MAGNITUDE) {
            return value.signum() < 0 ? -1 : 0;
        }
        if (magnitude > MAX_MAGNITUDE || value.toBigInteger().bitLength() >= Long.SIZE) {
            throw outOfRange(Printable.quote(value.toString()));
        }
        check(value.setScale(0, RoundingMode.FLOOR)
                .max(BigDecimal.valueOf(Long.MIN_VALUE))
                .longValue());
        return value.multiply(BigDecimal.valueOf(unit.toNanos(1)))
                .divide(NANOS_PER_MILLI, 0, RoundingMode.FLOOR)
                .longValue();
    }

    private void check(long value) {
        TimeUnit likely = UnitGuess.of(value);
        if (value < min || value > max) {
            throw likely == null
                    ? outOfRange(Long.toString(value))
                    : wrongUnit(value, Instants.OUT_OF_RANGE, likely, "");
        }
        if (checkUnit && likely != null && UnitGuess.isCoarser(likely, unit)) {
            throw wrongUnit(value, "is " + date(value, unit), likely, ", or checkUnit = false if the date is right");
        }
    }

    private UnreadableTimeException wrongUnit(long value, String asDeclared, TimeUnit likely, String otherFix) {
        String fix = fixWithoutAnnotation != null ? fixWithoutAnnotation : "Set unit = " + likely + otherFix + ".";
        return new UnreadableTimeException(value + " " + asDeclared + " as " + unit + " but " + date(value, likely)
                + " as " + likely + ". " + fix);
    }

    private UnreadableTimeException outOfRange(String value) {
        return new UnreadableTimeException(
                value + " " + Instants.OUT_OF_RANGE + " as " + unit + ". Correct it at its source.");
    }

    /** The JIT does not take instance fields for constants. Beside a one-line lambda, loading four of them shows. */
    private static final class Seconds extends EpochNumbers {
        /** Up to the year 6325. */
        private static final int SAFE_BITS = 37;

        Seconds() {
            super(TimeUnit.SECONDS, true, null);
        }

        @Override
        public long toMillis(long value) {
            return value >>> SAFE_BITS == 0 ? value * 1000 : super.toMillis(value);
        }
    }

    private static LocalDate date(long value, TimeUnit unit) {
        return LocalDate.ofEpochDay(unit.toDays(value));
    }
}
