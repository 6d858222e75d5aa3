package dev.tidemark.convert;

import dev.tidemark.rules.Reading;
import dev.tidemark.rules.TextFormat;
import dev.tidemark.rules.TimePattern;
import dev.tidemark.rules.UnreadableTimeException;
import java.math.BigInteger;
import java.time.ZoneId;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Converts text that spells a date, in ISO-8601 or in a pattern. */
public final class TextTimes {
    private static final long MILLIS_PER_DAY = 86_400_000;
    private static final Pattern EPOCH_NUMBER = Pattern.compile("(\\d{10,19})(?:\\.\\d+)?");

    private final TextFormat format;
    private final @Nullable LocalTimes localTimes;

    private TextTimes(TextFormat format, @Nullable LocalTimes localTimes) {
        this.format = format;
        this.localTimes = localTimes;
    }

    /** ISO-8601. The zone is for texts that have no offset, which are invalid without one. */
    public static TextTimes iso(@Nullable String zone) {
        return new TextTimes(TextFormat.iso(), zone == null ? null : LocalTimes.in(zone));
    }

    /** A pattern that the annotation processor has checked. */
    public static TextTimes ofPattern(String pattern, String locale, @Nullable String zone) {
        TimePattern parsed = new TimePattern(pattern, Locale.forLanguageTag(locale));
        LocalTimes localTimes = zone == null ? null : LocalTimes.in(zone);
        return new TextTimes(TextFormat.of(parsed, localTimes == null ? null : localTimes.zone()), localTimes);
    }

    public long toMillis(@Nullable CharSequence value, Arrival arrival) {
        String text = Texts.trimmed(value);
        Reading reading = read(text);
        long millis = LocalTimes.byRules(reading.local(), zoneOf(reading, text), arrival);
        if (reading.isLeapSecond() && Math.floorMod(millis, MILLIS_PER_DAY) < MILLIS_PER_DAY - 1000) {
            throw UnreadableTimeException.ofText(
                    text, "has second 60, which only follows 23:59:59 UTC. Correct it at its source.");
        }
        return millis;
    }

    private Reading read(String text) {
        try {
            return format.read(text);
        } catch (UnreadableTimeException e) {
            Matcher number = EPOCH_NUMBER.matcher(text);
            TimeUnit unit = number.matches() ? UnitGuess.of(new BigInteger(number.group(1)).longValue()) : null;
            if (unit == null) {
                throw e;
            }
            throw UnreadableTimeException.ofText(
                    text, "is no date, but looks like an epoch number. Set unit = " + unit + ", and no pattern.");
        }
    }

    private ZoneId zoneOf(Reading reading, String text) {
        ZoneId own = reading.zone();
        if (own != null) {
            return own;
        }
        if (localTimes == null) {
            throw UnreadableTimeException.ofText(text, "has no offset. Set zone to where such times are written.");
        }
        return localTimes.zone();
    }
}
