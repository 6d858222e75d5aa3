package dev.tidemark.internal.text;

import static dev.tidemark.internal.text.Spelling.NO_MATCH;

import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.temporal.ChronoField;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** The names of months, of weekdays or of AM and PM in one language: short or full, with or without a dot. */
final class Words {
    // The JDK's English varies with its release and the country, so these come first. Each starts with its short form.
    private static final String[] ENGLISH = {
        "January February March April May June July August September/Sept October November December",
        "Monday Tuesday/Tues Wednesday Thursday/Thur/Thurs Friday Saturday Sunday",
        "AM/a.m. PM/p.m."
    };

    private static final String[][] STYLES = {{"MMM", "MMMM", "LLL", "LLLL"}, {"EEE", "EEEE", "ccc", "cccc"}, {"a"}};

    /** The form that the token itself writes, by value. */
    final Map<Long, String> usual = new TreeMap<>();

    private final String[] names;
    private final long[] values;

    Words(Token token, Locale locale) {
        int kind = token.is("ML") ? 0 : token.is("a") ? 2 : 1;
        ChronoField field =
                kind == 0 ? ChronoField.MONTH_OF_YEAR : kind == 1 ? ChronoField.DAY_OF_WEEK : ChronoField.AMPM_OF_DAY;
        // In reverse order, a name comes before those that it starts with.
        TreeMap<String, Long> byName = new TreeMap<>();
        for (long value = field.range().getMinimum(); value <= field.range().getMaximum(); value++) {
            LocalDateTime time = LocalDateTime.of(2024, 1, 1, 0, 0).with(field, value);
            if (locale.getLanguage().equals("en")) {
                String[] forms = ENGLISH[kind].split(" ", -1)[usual.size()].split("/", -1);
                String brief = forms[0].substring(0, Math.min(3, forms[0].length()));
                usual.put(value, token.count() == 4 ? forms[0] : brief);
                add(byName, value, brief);
                add(byName, value, forms);
            } else {
                usual.put(
                        value,
                        token.appendTo(new DateTimeFormatterBuilder())
                                .toFormatter(locale)
                                .format(time));
            }
            for (String style : STYLES[kind]) {
                add(byName, value, DateTimeFormatter.ofPattern(style, locale).format(time));
            }
        }
        names = byName.descendingKeySet().toArray(new String[0]);
        values = new long[names.length];
        for (int i = 0; i < names.length; i++) {
            values[i] = byName.getOrDefault(names[i], 0L);
        }
    }

    private static void add(Map<String, Long> byName, long value, String... forms) {
        for (String form : forms) {
            byName.putIfAbsent(Spelling.normalise(form).replaceFirst("\\.$", ""), value);
        }
    }

    /** {@code next} is the literal that must follow. It decides whose a dot is, or the T of "SepT10:15". */
    int read(String text, int from, int end, String next, Parts parts, int part) {
        char first = Spelling.charAt(text, from, end);
        for (int i = 0; i < names.length; i++) {
            int at = names[i].charAt(0) == first ? Spelling.match(names[i], text, from, end) : NO_MATCH;
            if (at == NO_MATCH) {
                continue;
            }
            if (at < end && text.charAt(at) == '.' && Spelling.match(next, text, at + 1, end) != NO_MATCH) {
                at++;
            }
            if (Spelling.match(next, text, at, end) != NO_MATCH) {
                return parts.set(part, values[i]) ? at : NO_MATCH;
            }
        }
        return NO_MATCH;
    }
}
