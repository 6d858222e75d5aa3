package dev.tidemark.internal.text;

import static java.time.temporal.ChronoField.DAY_OF_MONTH;
import static java.time.temporal.ChronoField.HOUR_OF_DAY;
import static java.time.temporal.ChronoField.MINUTE_OF_HOUR;
import static java.time.temporal.ChronoField.MONTH_OF_YEAR;
import static java.time.temporal.ChronoField.NANO_OF_SECOND;
import static java.time.temporal.ChronoField.OFFSET_SECONDS;
import static java.time.temporal.ChronoField.SECOND_OF_MINUTE;
import static java.time.temporal.ChronoField.YEAR;

import java.text.ParsePosition;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads text in one pattern through java.time, and refuses whatever could mean more than one instant. */
final class PatternFormat implements TextFormat {
    /** Letters whose values are the parts of a {@link LocalDateTime} as they stand. */
    private static final String PLAIN_LETTERS = "yuMLdHmsSXxZOzvVp";

    private final DateTimeFormatter formatter;
    private final DateTimeFormatter formatterForLoneLastDigit;
    private final ZoneNames zoneNames;
    private final boolean plain;
    private final boolean hasOffset;
    private final boolean requiresZone;
    private final boolean endsInNumber;
    private final String mismatch;

    PatternFormat(TimePattern pattern, @Nullable ZoneId zone, String mismatch) {
        List<Token> tokens = pattern.tokens();
        this.zoneNames = zone != null && pattern.has("zv") ? ZoneNames.of(zone, pattern.locale()) : ZoneNames.NONE;
        this.formatter = FormatterAssembler.assemble(pattern, zoneNames.all(), false);
        this.formatterForLoneLastDigit = FormatterAssembler.assemble(pattern, zoneNames.all(), true);
        this.plain = tokens.stream().allMatch(token -> !token.isField() || token.is(PLAIN_LETTERS));
        this.hasOffset = pattern.hasOffset();
        this.requiresZone = pattern.requiresZoneInText();
        this.endsInNumber = !tokens.isEmpty() && tokens.get(tokens.size() - 1).isNumber();
        this.mismatch = mismatch;
    }

    @Override
    public Reading read(String text) {
        return read(text, Spelling.normalise(text));
    }

    /** Reads the text as {@link Spelling} left it. Messages quote the original. */
    Reading read(String text, String respelled) {
        String normal = hasOffset ? OffsetSpelling.normalise(respelled, !endsInNumber) : respelled;
        // A lone digit at the end may be the first of two, in a text that was cut short.
        DateTimeFormatter chosen = endsInLoneDigit(normal) ? formatterForLoneLastDigit : formatter;
        try {
            TemporalAccessor fields = plain ? parseUnresolved(chosen, text, normal) : chosen.parse(normal);
            LocalDateTime local = plain ? fromParts(fields) : fromResolved(fields);
            ZoneId zone = zoneIn(fields, normal, local);
            if (zone == null && requiresZone) {
                throw UnreadableTimeException.ofText(text, mismatch);
            }
            return new Reading(local, zone, part(fields, SECOND_OF_MINUTE) == 60);
        } catch (DateTimeParseException e) {
            Throwable cause = e.getCause();
            throw cause == null ? UnreadableTimeException.ofText(text, mismatch) : noSuchTime(text, cause);
        } catch (DateTimeException | ArithmeticException e) {
            throw noSuchTime(text, e);
        }
    }

    private static boolean endsInLoneDigit(String text) {
        int last = text.length() - 1;
        return last > 0 && Spelling.isDigit(text.charAt(last)) && !Spelling.isDigit(text.charAt(last - 1));
    }

    private TemporalAccessor parseUnresolved(DateTimeFormatter chosen, String text, String normal) {
        ParsePosition position = new ParsePosition(0);
        TemporalAccessor fields = chosen.parseUnresolved(normal, position);
        if (fields == null || position.getIndex() < normal.length()) {
            throw UnreadableTimeException.ofText(text, mismatch);
        }
        return fields;
    }

    /** As strict as java.time's resolver, but for 24:00 and leap seconds, which that refuses. */
    private static LocalDateTime fromParts(TemporalAccessor fields) {
        requireLargerPart(fields, NANO_OF_SECOND, SECOND_OF_MINUTE);
        requireLargerPart(fields, SECOND_OF_MINUTE, MINUTE_OF_HOUR);
        requireLargerPart(fields, MINUTE_OF_HOUR, HOUR_OF_DAY);
        LocalDate date = LocalDate.of(part(fields, YEAR), part(fields, MONTH_OF_YEAR), part(fields, DAY_OF_MONTH));
        int hour = part(fields, HOUR_OF_DAY);
        int minute = part(fields, MINUTE_OF_HOUR);
        int second = part(fields, SECOND_OF_MINUTE);
        int nano = part(fields, NANO_OF_SECOND);
        if (hour == 24 && minute == 0 && second == 0 && nano == 0) {
            return date.plusDays(1).atStartOfDay();
        }
        return date.atTime(hour, minute, second == 60 ? 59 : second, nano);
    }

    private static void requireLargerPart(TemporalAccessor fields, ChronoField smaller, ChronoField larger) {
        if (fields.isSupported(smaller) && !fields.isSupported(larger)) {
            throw new DateTimeException(smaller + " without " + larger);
        }
    }

    private static LocalDateTime fromResolved(TemporalAccessor fields) {
        LocalDate date = fields.query(TemporalQueries.localDate());
        if (date == null) {
            throw new DateTimeException("The date is incomplete");
        }
        LocalTime time = fields.query(TemporalQueries.localTime());
        if (time != null) {
            return date.atTime(time);
        }
        if (Arrays.stream(ChronoField.values()).anyMatch(field -> field.isTimeBased() && fields.isSupported(field))) {
            throw new DateTimeException("The time of day is incomplete");
        }
        return date.atStartOfDay();
    }

    private @Nullable ZoneId zoneIn(TemporalAccessor fields, String normal, LocalDateTime local) {
        if (fields.isSupported(OFFSET_SECONDS)) {
            return ZoneOffset.ofTotalSeconds(part(fields, OFFSET_SECONDS));
        }
        ZoneId region = fields.query(TemporalQueries.zoneId());
        return region != null ? region : zoneNames.offsetNamedIn(normal, local);
    }

    private static int part(TemporalAccessor fields, ChronoField field) {
        return fields.isSupported(field) ? (int) fields.getLong(field) : 0;
    }

    private static UnreadableTimeException noSuchTime(String text, Throwable cause) {
        // These messages of java.time name fields and numbers, and never repeat the text.
        return UnreadableTimeException.ofText(
                text, "is not a real time (" + cause.getMessage() + "). Correct it at its source.");
    }
}
