package dev.tidemark.processor.read;

import dev.tidemark.internal.text.Spelling;
import java.math.BigInteger;
import java.time.Duration;
import java.time.format.DateTimeParseException;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Parses durations in Flink's spellings and in ISO-8601. Flink's own parser is not on the processor's path. */
final class Durations {
    private static final Pattern AMOUNT_AND_UNIT = Pattern.compile("(-?\\d{1,40}) ?(\\p{L}*)");
    private static final BigInteger NANOS_PER_MILLI = BigInteger.valueOf(1_000_000);
    private static final Map<TimeUnit, Pattern> LABELS = Map.of(
            TimeUnit.DAYS, Pattern.compile("d|days?"),
            TimeUnit.HOURS, Pattern.compile("h|hours?"),
            TimeUnit.MINUTES, Pattern.compile("m|min|minutes?"),
            TimeUnit.SECONDS, Pattern.compile("s|secs?|seconds?"),
            TimeUnit.MILLISECONDS, Pattern.compile("ms|millis?|milliseconds?"),
            TimeUnit.MICROSECONDS, Pattern.compile("[µμ]s|micros?|microseconds?"),
            TimeUnit.NANOSECONDS, Pattern.compile("ns|nanos?|nanoseconds?"));

    private Durations() {}

    /** Returns a whole number of milliseconds that is not negative and fits a long. */
    static Duration parse(String text) throws Refused {
        BigInteger nanos = toNanos(Spelling.normalise(Spelling.trim(text)));
        if (nanos.signum() < 0) {
            throw new Refused(Problem.DURATION_RANGE, "it cannot be negative; remove the minus sign");
        }
        BigInteger[] millisAndRest = nanos.divideAndRemainder(NANOS_PER_MILLI);
        if (millisAndRest[0].bitLength() >= Long.SIZE) {
            throw new Refused(Problem.DURATION_RANGE, "it is too large to count in milliseconds; write a smaller one");
        }
        if (millisAndRest[1].signum() != 0) {
            throw new Refused(
                    Problem.DURATION_RANGE, "Flink's time has no parts of a millisecond; write a whole number of them");
        }
        return Duration.ofMillis(millisAndRest[0].longValue());
    }

    private static BigInteger toNanos(String text) throws Refused {
        Matcher parts = AMOUNT_AND_UNIT.matcher(text);
        if (!parts.matches()) {
            return isoToNanos(text);
        }
        BigInteger amount = new BigInteger(parts.group(1));
        if (parts.group(2).isEmpty()) {
            if (amount.signum() > 0) {
                throw new Refused(Problem.DURATION_UNIT, amount.toString());
            }
            return amount;
        }
        for (Map.Entry<TimeUnit, Pattern> label : LABELS.entrySet()) {
            if (label.getValue().matcher(parts.group(2)).matches()) {
                return amount.multiply(BigInteger.valueOf(label.getKey().toNanos(1)));
            }
        }
        throw new Refused(Problem.DURATION_SYNTAX, "");
    }

    private static BigInteger isoToNanos(String text) throws Refused {
        try {
            Duration duration = Duration.parse(text);
            return BigInteger.valueOf(duration.getSeconds())
                    .multiply(BigInteger.TEN.pow(9))
                    .add(BigInteger.valueOf(duration.getNano()));
        } catch (DateTimeParseException e) {
            throw new Refused(Problem.DURATION_SYNTAX, "");
        }
    }

    /** Why a text is no duration. */
    static final class Refused extends Exception {
        private static final long serialVersionUID = 1L;

        private final Problem problem;
        private final String detail;

        Refused(Problem problem, String detail) {
            this.problem = problem;
            this.detail = detail;
        }

        Problem problem() {
            return problem;
        }

        String detail() {
            return detail;
        }
    }
}
