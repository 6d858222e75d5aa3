package dev.tidemark.internal.text;

import java.math.BigInteger;
import java.time.Duration;
import java.time.format.DateTimeParseException;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Parses durations in Flink's spellings and in ISO-8601. Flink's own parser is not on the processor's path, differs
 * between releases, and takes a bare number for milliseconds.
 */
public final class Durations {
    private static final Pattern AMOUNT_AND_UNIT = Pattern.compile("(-?\\d{1,40}) ?(\\p{L}*)");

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

    private Durations() {}

    /** Returns a whole number of milliseconds that is not negative and fits a long. */
    public static Duration parse(String text) throws Unreadable {
        BigInteger nanos = toNanos(Spelling.normalise(Spelling.trim(text)));
        BigInteger[] millisAndRest = nanos.divideAndRemainder(BigInteger.valueOf(1_000_000));
        if (nanos.signum() < 0) {
            throw outOfRange("it cannot be negative; remove the minus sign");
        }
        if (millisAndRest[0].bitLength() >= Long.SIZE) {
            throw outOfRange("it is too large to count in milliseconds; write a smaller one");
        }
        if (millisAndRest[1].signum() != 0) {
            throw outOfRange("Flink's time has no parts of a millisecond; write a whole number of them");
        }
        return Duration.ofMillis(millisAndRest[0].longValue());
    }

    private static Unreadable outOfRange(String reason) {
        return new Unreadable(Fault.RANGE, "is out of range: " + reason + ".");
    }

    private static BigInteger toNanos(String text) throws Unreadable {
        Matcher parts = AMOUNT_AND_UNIT.matcher(text);
        if (parts.matches()) {
            BigInteger amount = new BigInteger(parts.group(1));
            if (parts.group(2).isEmpty() && amount.signum() > 0) {
                throw new Unreadable(Fault.NO_UNIT, "needs a unit: \"" + amount + "s\" or \"" + amount + "ms\".");
            }
            for (Map.Entry<TimeUnit, String> label : LABELS.entrySet()) {
                if (parts.group(2).isEmpty() || parts.group(2).matches(label.getValue())) {
                    return amount.multiply(BigInteger.valueOf(label.getKey().toNanos(1)));
                }
            }
        }
        try {
            Duration iso = Duration.parse(text);
            return BigInteger.valueOf(iso.getSeconds())
                    .multiply(BigInteger.TEN.pow(9))
                    .add(BigInteger.valueOf(iso.getNano()));
        } catch (DateTimeParseException e) {
            throw new Unreadable(
                    Fault.SYNTAX,
                    "is not a duration. Write a whole number and a unit (ms, s, min, h or d), as in \"10s\" or \"500 ms\","
                            + " or ISO-8601, as in \"PT10S\".");
        }
    }

    /** The compiler has a tag for each. */
    public enum Fault {
        NO_UNIT,
        SYNTAX,
        RANGE
    }

    /** Its message goes on from the text, which the caller shows in its own way. */
    public static final class Unreadable extends Exception {
        private static final long serialVersionUID = 1L;

        public final Fault fault;

        private Unreadable(Fault fault, String message) {
            super(message, null, false, false);
            this.fault = fault;
        }
    }
}
