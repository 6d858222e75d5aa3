package dev.tidemark.internal.convert;

import dev.tidemark.internal.text.UnreadableTimeException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Converts counts of one unit since 1970, and refuses those that are evidently something else. */
class EpochNumbers extends Numbers {
    private final TimeUnit unit;
    private final boolean checkUnit;
    private final @Nullable String fixWithoutAnnotation;
    private final long multiplier;
    private final long divisor;

    // Numbers in this range pass every check.
    private final long safeFrom;
    private final long safeTo;

    EpochNumbers(TimeUnit unit, boolean checkUnit, @Nullable String fixWithoutAnnotation) {
        this.unit = unit;
        this.checkUnit = checkUnit;
        this.fixWithoutAnnotation = fixWithoutAnnotation;
        this.multiplier = Math.max(1, unit.toMillis(1));
        this.divisor = Math.max(1, unit.convert(1, TimeUnit.MILLISECONDS));
        this.safeFrom = Math.max(1, checkUnit ? UnitGuess.endOfCoarserUnits(unit) : 1);
        this.safeTo = unit.convert(UnitGuess.END_MILLI, TimeUnit.MILLISECONDS);
    }

    @Override
    public long toMillis(long value, ReadContext context) {
        if (value < safeFrom || value > safeTo) {
            check(value, context);
            Instants.requireSet(value, context);
        }
        return divisor == 1 ? value * multiplier : Math.floorDiv(value, divisor);
    }

    @Override
    public long toMillis(double value, ReadContext context) {
        if (!Double.isFinite(value)) {
            throw new UnreadableTimeException(value + " is not a time. Correct it at its source.");
        }
        long whole = (long) Math.floor(value);
        if (multiplier > 1000 || Math.abs(value) >= (double) Long.MAX_VALUE) {
            return fromDecimal(BigDecimal.valueOf(value), context);
        }
        if (whole < safeFrom || whole > safeTo) {
            check(whole, context);
            Instants.requireSet(value == (double) whole ? whole : 1, context);
        }
        // A valid time has at most 15 digits in milliseconds. If the nearest one reads back as this double, it is the
        // shortest spelling; if not, that spelling lies on the same side of it as the double does.
        long nearest = Math.round(value * (double) multiplier / (double) divisor);
        return value >= (double) nearest * (double) divisor / (double) multiplier ? nearest : nearest - 1;
    }

    @Override
    long toMillis(BigDecimal value, long whole, ReadContext context) {
        if (value.compareTo(BigDecimal.valueOf(whole)) == 0) {
            return toMillis(whole, context);
        }
        check(whole, context);
        return value.multiply(BigDecimal.valueOf(unit.toNanos(1), 6))
                .setScale(0, RoundingMode.FLOOR)
                .longValue();
    }

    private void check(long value, ReadContext context) {
        long millis = divisor == 1 ? unit.toMillis(value) : Math.floorDiv(value, divisor);
        // Long.MIN_VALUE and MAX_VALUE are people's "no time", even in nanoseconds, where they would be in range.
        boolean isInRange = Instants.isInRange(millis) && value != Long.MIN_VALUE && value != Long.MAX_VALUE;
        String pattern = checkUnit && millis > UnitGuess.END_MILLI ? UnitGuess.patternSpelledBy(value) : null;
        TimeUnit likely = UnitGuess.of(value);
        if (pattern != null) {
            throw refuse(
                    value + " looks like the digits of a date.",
                    "Set pattern = \"" + pattern + "\", with the zone that they are written in.",
                    null);
        }
        if (likely != null && (!isInRange || (checkUnit && UnitGuess.isCoarser(likely, unit)))) {
            String asDeclared =
                    isInRange ? "is " + UnitGuess.dateAs(value, unit) : Instants.OUT_OF_RANGE + " as " + unit;
            throw refuse(
                    value + " " + asDeclared + " but " + UnitGuess.dateAs(value, likely) + ".",
                    advice(likely, isInRange, context),
                    likely);
        }
        if (!isInRange) {
            throw Instants.outOfRange(value + " as " + unit);
        }
        Instants.checked(millis);
    }

    /** Where other records have fitted the declared unit, changing it would break those. */
    private String advice(TimeUnit likely, boolean mayBeRight, ReadContext context) {
        String both =
                "unit = {" + (UnitGuess.isCoarser(likely, unit) ? likely + ", " + unit : unit + ", " + likely) + "}.";
        if (context.hasReadRealTime()) {
            return "Earlier records fit " + unit + ", so the units are mixed: set " + both;
        }
        return "Set unit = " + likely + (mayBeRight ? ", or checkUnit = false if the date is right" : "")
                + ". If the units are mixed, set " + both;
    }

    private UnreadableTimeException refuse(String finding, String fix, @Nullable TimeUnit likely) {
        return UnreadableTimeException.ofDeclaration(
                finding, fixWithoutAnnotation == null ? fix : fixWithoutAnnotation, likely);
    }

    /** The JIT does not take instance fields for constants. Beside a one-line lambda, loading four of them shows. */
    static final class Seconds extends EpochNumbers {
        /** Up to the year 6325. */
        private static final int SAFE_BITS = 37;

        Seconds() {
            super(TimeUnit.SECONDS, true, null);
        }

        @Override
        public long toMillis(long value, ReadContext context) {
            return value >>> SAFE_BITS == 0 ? value * 1000 : super.toMillis(value, context);
        }
    }
}
