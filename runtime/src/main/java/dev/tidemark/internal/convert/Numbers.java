package dev.tidemark.internal.convert;

import dev.tidemark.internal.text.Printable;
import dev.tidemark.internal.text.Spelling;
import dev.tidemark.internal.text.UnreadableTimeException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Converts counts since 1970. It takes every type that can hold one to the three that a subclass converts. */
public abstract class Numbers {
    private static final int DIGITS_THAT_FIT_A_LONG = 18;

    /** No valid time has more digits before the point, and fewer after it cannot reach a millisecond. */
    private static final int MAX_MAGNITUDE = 22;

    Numbers() {}

    /** Refuses numbers that would be dates of our time in a coarser unit, or are the digits of a date. */
    public static Numbers of(TimeUnit unit) {
        return unit == TimeUnit.SECONDS ? new EpochNumbers.Seconds() : new EpochNumbers(unit, true, null);
    }

    /** For {@code checkUnit = false}. */
    public static Numbers unchecked(TimeUnit unit) {
        return new EpochNumbers(unit, false, null);
    }

    /** Milliseconds, where the user has no annotation to correct. */
    public static Numbers undeclared(String fix) {
        return new EpochNumbers(TimeUnit.MILLISECONDS, true, fix);
    }

    /** Takes each number in the unit that makes it a date from 2001-09-09 to 2100. */
    public static Numbers mixed(TimeUnit... units) {
        return new Mixed(units);
    }

    public abstract long toMillis(long value, ReadContext context);

    /** Takes the double for its shortest decimal spelling, so that 0.29 seconds are 290 ms and not 289. */
    public abstract long toMillis(double value, ReadContext context);

    /** {@code whole} is the value rounded down, or the nearest long. */
    abstract long toMillis(BigDecimal value, long whole, ReadContext context);

    public final long toMillis(@Nullable Number value, ReadContext context) {
        Number number = Instants.present(value);
        if (number instanceof Long || number instanceof Integer) {
            return toMillis(number.longValue(), context);
        }
        if (number instanceof Double) {
            return toMillis(number.doubleValue(), context);
        }
        if (number instanceof Float) {
            throw new UnreadableTimeException("a float is minutes off at today's dates. Use long or double.");
        }
        if (number instanceof BigInteger || number instanceof BigDecimal) {
            return fromDecimal(
                    number instanceof BigInteger ? new BigDecimal((BigInteger) number) : (BigDecimal) number, context);
        }
        // A JSON library's own number may lose digits in any other form.
        return toMillis(number.toString(), context);
    }

    /** Text may have a fraction and an exponent. */
    public final long toMillis(@Nullable CharSequence value, ReadContext context) {
        String text = Texts.checked(value);
        int end = Spelling.trimmedEnd(text);
        int start = Spelling.skipSpace(text, 0, end);
        if (end - start <= DIGITS_THAT_FIT_A_LONG && Spelling.skipDigits(text, start, end) == end) {
            return toMillis(Spelling.number(text, start, end), context);
        }
        try {
            return fromDecimal(new BigDecimal(text.substring(start, end)), context);
        } catch (NumberFormatException e) {
            throw UnreadableTimeException.ofText(
                    text,
                    "is not a number. If dates are written too, list \"UNIX\" or \"UNIX_MS\" beside their pattern.");
        }
    }

    final long fromDecimal(BigDecimal value, ReadContext context) {
        // Rounding 1E999999999 would take minutes, and printing a million digits too, so sizes are looked at first.
        if (value.unscaledValue().bitLength() > 4 * Texts.MAX_LENGTH) {
            throw new UnreadableTimeException(
                    "the number has over " + Texts.MAX_LENGTH + " digits. Give the time alone.");
        }
        long magnitude = (long) value.precision() - value.scale();
        if (value.signum() == 0 || magnitude < -MAX_MAGNITUDE) {
            return toMillis(BigDecimal.valueOf(value.signum(), MAX_MAGNITUDE), value.signum() < 0 ? -1 : 0, context);
        }
        if (magnitude > MAX_MAGNITUDE || value.abs().toBigInteger().bitLength() >= Long.SIZE) {
            throw Instants.outOfRange(Printable.quote(value.toString()));
        }
        return toMillis(value, value.setScale(0, RoundingMode.FLOOR).longValue(), context);
    }

    private static final class Mixed extends Numbers {
        private final TimeUnit[] units;
        private final Numbers[] converters;

        Mixed(TimeUnit[] units) {
            this.units = units;
            this.converters = new Numbers[units.length];
            for (int i = 0; i < units.length; i++) {
                converters[i] = unchecked(units[i]);
            }
        }

        private Numbers converterFor(long whole) {
            for (int i = 0; i < units.length; i++) {
                if (UnitGuess.fits(whole, units[i])) {
                    return converters[i];
                }
            }
            TimeUnit likely = UnitGuess.of(whole);
            throw new UnreadableTimeException(whole + " is no date from 2001-09-09 to 2100 in any of "
                    + Arrays.toString(units)
                    + (likely == null
                            ? ". Correct it at its source."
                            : ", but is " + UnitGuess.dateAs(whole, likely) + ". If that is right, add it to unit."));
        }

        @Override
        public long toMillis(long value, ReadContext context) {
            return converterFor(value).toMillis(value, context);
        }

        @Override
        public long toMillis(double value, ReadContext context) {
            return converterFor((long) value).toMillis(value, context);
        }

        @Override
        long toMillis(BigDecimal value, long whole, ReadContext context) {
            return converterFor(whole).toMillis(value, whole, context);
        }
    }
}
