package dev.tidemark.internal.check;

import dev.tidemark.internal.text.Spelling;
import java.math.BigInteger;
import java.time.Duration;
import java.time.format.DateTimeParseException;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Parses durations in Flink's spellings and in ISO-8601. Flink's own parser is not on the processor's path. */
final class Durations {
    private static final Pattern AMOUNT_AND_UNIT = Pattern.compile("(-?\\d{1,40}) ?(\\p{L}*)");
    private static final BigInteger NANOS_PER_MILLI = BigInteger.valueOf(1_000_000);
    private static final Map<TimeUnit, String> LABELS = new EnumMap<>(TimeUnit.class);

    static {
        LABELS.put(TimeUnit.DAYS, "d|days?");
        LABELS.put(TimeUnit.HOURS, "h|hours?");
        LABELS.put(TimeUnit.MINUTES, "m|min|minutes?");
        LABELS.put(TimeUnit.SECONDS, "s|secs?|seconds?");
        LABELS.put(TimeUnit.MILLISECONDS, "ms|millis?|milliseconds?");
        LABELS.put(TimeUnit.MICROSECONDS, "[µμ]s|micros?|microseconds?");
        LABELS.put(TimeUnit.NANOSECONDS, "ns|nanos?|nanoseconds?");
    }

    private final String attribute;
    private final Mistake.Shown shown;

    private Durations(String attribute, String text) {
        this.attribute = attribute;
        this.shown = Mistake.show(attribute, text);
    }

    /** Returns a whole number of milliseconds that is not negative and fits a long. */
    static Duration parse(String attribute, String text) throws Mistake {
        Durations parser = new Durations(attribute, text);
        return parser.inMillis(parser.toNanos(Spelling.normalise(Spelling.trim(text))));
    }

    private Duration inMillis(BigInteger nanos) throws Mistake {
        if (nanos.signum() < 0) {
            throw outOfRange("it cannot be negative; remove the minus sign");
        }
        BigInteger[] millisAndRest = nanos.divideAndRemainder(NANOS_PER_MILLI);
        if (millisAndRest[0].bitLength() >= Long.SIZE) {
            throw outOfRange("it is too large to count in milliseconds; write a smaller one");
        }
        if (millisAndRest[1].signum() != 0) {
            throw outOfRange("Flink's time has no parts of a millisecond; write a whole number of them");
        }
        return Duration.ofMillis(millisAndRest[0].longValue());
    }

    private Mistake outOfRange(String reason) {
        return ValueProblem.DURATION_RANGE.in(attribute, shown, reason);
    }

    private BigInteger toNanos(String text) throws Mistake {
        Matcher parts = AMOUNT_AND_UNIT.matcher(text);
        if (!parts.matches()) {
            return isoToNanos(text);
        }
        BigInteger amount = new BigInteger(parts.group(1));
        if (parts.group(2).isEmpty()) {
            if (amount.signum() > 0) {
                throw ValueProblem.DURATION_UNIT.in(attribute, shown, amount);
            }
            return amount;
        }
        for (Map.Entry<TimeUnit, String> label : LABELS.entrySet()) {
            if (parts.group(2).matches(label.getValue())) {
                return amount.multiply(BigInteger.valueOf(label.getKey().toNanos(1)));
            }
        }
        throw ValueProblem.DURATION_SYNTAX.in(attribute, shown);
    }

    private BigInteger isoToNanos(String text) throws Mistake {
        try {
            Duration duration = Duration.parse(text);
            return BigInteger.valueOf(duration.getSeconds())
                    .multiply(BigInteger.TEN.pow(9))
                    .add(BigInteger.valueOf(duration.getNano()));
        } catch (DateTimeParseException e) {
            throw ValueProblem.DURATION_SYNTAX.in(attribute, shown);
        }
    }
}
