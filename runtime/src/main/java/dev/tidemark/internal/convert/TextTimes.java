package dev.tidemark.internal.convert;

import static dev.tidemark.internal.text.FastCalendar.UNSURE;

import dev.tidemark.internal.text.FastText;
import dev.tidemark.internal.text.Parts;
import dev.tidemark.internal.text.Printable;
import dev.tidemark.internal.text.Spelling;
import dev.tidemark.internal.text.TextFormat;
import dev.tidemark.internal.text.TimePattern;
import dev.tidemark.internal.text.UnreadableTimeException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Converts text that spells a date in one of some formats. The processor has checked that no two of them disagree. */
public final class TextTimes {
    /** It may stand among the patterns, as the {@link EpochNames} may. */
    public static final String ISO = "ISO8601";

    private static final long MILLIS_PER_DAY = 86_400_000;

    private final String[] patterns;
    private final String listed;
    private final FastText[] fastPaths;
    private final TextFormat[] formats;
    private final @Nullable LocalTimes zone;
    private final boolean readsIso;
    private final TimeUnit[] epochUnits;

    private TextTimes(@Nullable ZoneId zoneId, Locale locale, String... sources) {
        List<FastText> fast = new ArrayList<>();
        List<TextFormat> all = new ArrayList<>();
        StringJoiner quoted = new StringJoiner(", ");
        for (String source : sources) {
            quoted.add(Printable.quote(source));
            if (source.equals(ISO)) {
                fast.add(FastText.iso());
                Collections.addAll(all, TextFormat.iso(zoneId));
            } else if (!isKeyword(source)) {
                TimePattern pattern = new TimePattern(source, locale);
                FastText.addFor(pattern, fast);
                all.add(new TextFormat(pattern, zoneId));
            }
        }
        patterns = sources;
        listed = quoted.toString();
        fastPaths = fast.toArray(new FastText[0]);
        formats = all.toArray(new TextFormat[0]);
        zone = zoneId == null ? null : new LocalTimes(zoneId);
        readsIso = Arrays.asList(sources).contains(ISO);
        epochUnits = Arrays.stream(sources)
                .map(EpochNames::unitOf)
                .filter(Objects::nonNull)
                .toArray(TimeUnit[]::new);
    }

    /** The zone is for texts that have no offset, which are invalid without one. A missing year is inferred. */
    public static TextTimes of(@Nullable String zone, String locale, String... patterns) {
        return new TextTimes(zone == null ? null : ZoneId.of(zone), Locale.forLanguageTag(locale), patterns);
    }

    public static boolean isKeyword(String pattern) {
        return pattern.equals(ISO) || EpochNames.unitOf(pattern) != null;
    }

    public long toMillis(@Nullable CharSequence value, ReadContext context) {
        long millis = fastPath(value instanceof String ? (String) value : Texts.checked(value), context);
        return millis != UNSURE ? millis : definition(value, context);
    }

    /** Takes a whole number for the digits of a date. It has lost the zeros that the narrowest fitting pattern needs. */
    public long fromDigits(@Nullable Number value, ReadContext context) {
        Number number = Instants.present(value);
        if (number instanceof BigInteger && ((BigInteger) number).bitLength() > 2 * Long.SIZE) {
            throw Instants.outOfRange("the number");
        }
        StringBuilder digits = new StringBuilder(number.toString());
        int width = Integer.MAX_VALUE;
        for (String pattern : patterns) {
            // An epoch number has no leading zeros.
            int own = isKeyword(pattern) ? digits.length() : pattern.length();
            width = own >= digits.length() ? Math.min(width, own) : width;
        }
        // A two-digit year and a month are the most that can start with zeros.
        while (digits.length() < width && width - digits.length() <= 3) {
            digits.insert(0, '0');
        }
        return toMillis(digits.toString(), context);
    }

    long fastPath(String text, ReadContext context) {
        for (FastText fast : fastPaths) {
            long reading = fast.read(text);
            if (FastText.isLocal(reading)) {
                return zone == null ? UNSURE : zone.fromLocalMillis(FastText.millis(reading), context);
            }
            if (reading != UNSURE) {
                return FastText.millis(reading);
            }
        }
        return UNSURE;
    }

    /** What the text means. */
    long definition(@Nullable CharSequence value, ReadContext context) {
        String text = Texts.checked(value);
        int end = Spelling.trimmedEnd(text);
        int start = Spelling.skipSpace(text, 0, end);
        Parts parts = context.parts();
        boolean matched = false;
        for (TextFormat format : formats) {
            if (format.scan(text, start, end, parts)) {
                matched = true;
                if (!parts.hasYear()) {
                    parts.setYear(Years.infer(parts, context));
                }
                long local = format.localMillis(text, parts);
                if (local != UNSURE) {
                    return placed(text, local, format, parts, context);
                }
            }
        }
        long millis = readsIso ? Texts.dotNet(text, start, end) : UNSURE;
        for (TimeUnit unit : epochUnits) {
            millis = millis == UNSURE ? Texts.epoch(text, start, end, unit) : millis;
        }
        if (millis == UNSURE) {
            String trimmed = text.substring(start, end);
            throw matched
                    ? UnreadableTimeException.ofText(trimmed, "is not a real time. Correct it at its source.")
                    : mismatch(trimmed, context);
        }
        return millis;
    }

    private long placed(String text, long local, TextFormat format, Parts parts, ReadContext context) {
        Instants.checked(local);
        long usual = zone != null && parts.hasZoneName() ? local - zone.fromLocalMillis(local, ReadContext.UNKNOWN) : 0;
        int offset = format.offsetMillis(text, parts, local, usual);
        ZoneId region = TextFormat.region(parts);
        long millis;
        if (offset != TextFormat.NO_OFFSET) {
            millis = Instants.checked(local - offset);
        } else if (region != null) {
            millis = LocalTimes.byRules(local, region, context);
        } else if (zone != null) {
            millis = zone.fromLocalMillis(local, context);
        } else {
            throw UnreadableTimeException.ofTextWithoutZone(text, "has no offset.");
        }
        if (parts.isLeapSecond() && Math.floorMod(millis, MILLIS_PER_DAY) < MILLIS_PER_DAY - 1000) {
            throw UnreadableTimeException.ofText(
                    text, "has second 60, which only follows 23:59:59 UTC. Correct it at its source.");
        }
        return millis;
    }

    /** Advice must not break the records that do match, so where there are such, it is to add a format. */
    private UnreadableTimeException mismatch(String text, ReadContext context) {
        String finding = Printable.quote(text)
                + (readsIso && patterns.length == 1
                        ? " is not ISO-8601, such as 2024-03-05T10:15:30Z."
                        : " does not match pattern " + listed + ".");
        BigDecimal decimal = Texts.number(text);
        long number = decimal == null || decimal.toBigInteger().bitLength() >= Long.SIZE ? 0 : decimal.longValue();
        TimeUnit unit = UnitGuess.of(number);
        if (unit == null) {
            return UnreadableTimeException.ofDeclaration(
                    finding, "Set pattern if times are written another way; it can list several.", null);
        }
        return UnreadableTimeException.ofDeclaration(
                finding + " As an epoch number, it is " + UnitGuess.dateAs(number, unit) + ".",
                (context.hasReadRealTime() ? "" : "Set unit = " + unit + " and no pattern if all are such numbers. ")
                        + "If only some are, set pattern = {" + listed + ", \"" + EpochNames.of(unit) + "\"}.",
                unit);
    }
}
