package dev.tidemark.processor.read;

import java.util.Collection;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Translates the pattern languages that people bring from strftime and SQL. */
final class PatternDialects {
    private static final Map<String, String> STRFTIME = Map.ofEntries(
            Map.entry("%Y", "yyyy"),
            Map.entry("%y", "yy"),
            Map.entry("%m", "MM"),
            Map.entry("%b", "MMM"),
            Map.entry("%B", "MMMM"),
            Map.entry("%d", "dd"),
            Map.entry("%e", "d"),
            Map.entry("%j", "DDD"),
            Map.entry("%a", "EEE"),
            Map.entry("%A", "EEEE"),
            Map.entry("%H", "HH"),
            Map.entry("%I", "hh"),
            Map.entry("%p", "a"),
            Map.entry("%M", "mm"),
            Map.entry("%i", "mm"),
            Map.entry("%S", "ss"),
            Map.entry("%s", "ss"),
            Map.entry("%f", "SSSSSS"),
            Map.entry("%z", "XX"),
            Map.entry("%Z", "z"),
            Map.entry("%F", "yyyy-MM-dd"),
            Map.entry("%T", "HH:mm:ss"));
    private static final Map<String, String> SQL =
            Map.of("HH24", "HH", "HH12", "hh", "MI", "mm", "MON", "MMM", "AM", "a", "PM", "a");
    private static final Map<String, String> WORDS = Map.of("UTC", "'UTC'", "GMT", "'GMT'", " at ", " 'at' ");

    private PatternDialects() {}

    /** Returns the pattern in java.time's letters, and adds the reason for any change. */
    static String translate(String pattern, Collection<String> reasons) {
        String result = replace(pattern, STRFTIME, "% codes are strftime's", reasons);
        result = replace(result, SQL, "HH24, MI and the like are SQL's", reasons);
        return replace(result, WORDS, "words need single quotes", reasons);
    }

    private static String replace(
            String pattern, Map<String, String> table, String reason, Collection<String> reasons) {
        // Quoted text matches first, and stands for itself.
        String result = Pattern.compile("'[^']*'|" + String.join("|", table.keySet()))
                .matcher(pattern)
                .replaceAll(match -> Matcher.quoteReplacement(table.getOrDefault(match.group(), match.group())));
        if (!result.equals(pattern)) {
            reasons.add(reason);
        }
        return result;
    }
}
