package dev.tidemark.internal.check;

import java.util.Arrays;
import java.util.Collection;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Translates the pattern languages that people bring from strftime and SQL. */
final class PatternDialects {
    private static final Map<String, String> STRFTIME = table("%Y=yyyy,%y=yy,%m=MM,%b=MMM,%B=MMMM,%d=dd,%e=d,%j=DDD,"
            + "%a=EEE,%A=EEEE,%H=HH,%I=hh,%p=a,%M=mm,%i=mm,%S=ss,%s=ss,%f=SSSSSS,%z=XX,%Z=z,%F=yyyy-MM-dd,%T=HH:mm:ss");
    private static final Map<String, String> SQL = table("HH24=HH,HH12=hh,MI=mm,MON=MMM,AM=a,PM=a");
    private static final Map<String, String> WORDS = table("UTC='UTC',GMT='GMT', at = 'at' ");

    private PatternDialects() {}

    private static Map<String, String> table(String entries) {
        return Arrays.stream(entries.split(",", -1))
                .map(entry -> entry.split("=", 2))
                .collect(Collectors.toMap(entry -> entry[0], entry -> entry[1]));
    }

    /** Returns the pattern in java.time's letters, and adds the reason for any change. */
    static String translate(String pattern, Collection<String> reasons) {
        String result = replace(pattern, STRFTIME, "% codes are strftime's", reasons);
        result = replace(result, SQL, "HH24, MI and the like are SQL's", reasons);
        return replace(result, WORDS, "words need single quotes", reasons);
    }

    private static String replace(
            String pattern, Map<String, String> table, String reason, Collection<String> reasons) {
        // Quoted text matches first, and stands for itself.
        Matcher match =
                Pattern.compile("'[^']*'|" + String.join("|", table.keySet())).matcher(pattern);
        StringBuilder replaced = new StringBuilder();
        int copied = 0;
        while (match.find()) {
            replaced.append(pattern, copied, match.start()).append(table.getOrDefault(match.group(), match.group()));
            copied = match.end();
        }
        String result = replaced.append(pattern, copied, pattern.length()).toString();
        if (!result.equals(pattern)) {
            reasons.add(reason);
        }
        return result;
    }
}
