package dev.tidemark.cli.input;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** Plain lines, from which regular expressions pick the fields. */
public final class LogFormat implements Format {
    /** The field of an expression without named groups. */
    public static final String TIME = "time";

    private static final Pattern GROUP_NAME = Pattern.compile("\\(\\?<([a-zA-Z][a-zA-Z0-9]*)>");

    private static final String TIME_OF_DAY =
            "\\d{1,2}:\\d\\d:\\d\\d(?:[.,]\\d+)?+(?: [AP]M)?+(?: ?[+-]\\d\\d:?\\d\\d|Z| UTC| GMT)?+";
    private static final String DATE =
            "(?:\\d{1,4}[-/.](?:\\d\\d?|[A-Z][a-z]{2})[-/.]\\d{1,4}[T :]|[A-Z][a-z]{2} +\\d\\d? )";

    private final Map<String, Pattern> expressions = new LinkedHashMap<>();

    private boolean hasNames = true;

    private LogFormat() {}

    /** Each named group is a field. With none, the time is the first group, or else all that matches. */
    public static LogFormat of(Pattern expression) {
        LogFormat format = new LogFormat();
        GROUP_NAME
                .matcher(expression.pattern())
                .results()
                .map(name -> name.group(1))
                .filter(name -> isGroupOf(expression, name))
                .forEach(name -> format.expressions.put(name, expression));
        if (format.expressions.isEmpty()) {
            format.expressions.put(TIME, expression);
            format.hasNames = false;
        }
        return format;
    }

    /** What looks like a group may be escaped, or quoted. Only a real one can be referred to. */
    private static boolean isGroupOf(Pattern expression, String name) {
        try {
            return Pattern.compile(expression.pattern() + "\\k<" + name + ">")
                            .matcher("")
                            .groupCount()
                    > 0;
        } catch (PatternSyntaxException e) {
            return false;
        }
    }

    /** A line's first and second time, wherever they stand. */
    public static LogFormat anywhere() {
        String time = "(?<![\\w.])" + DATE + TIME_OF_DAY;
        return of(Pattern.compile("(?<first>" + time + ")(?:.*?(?<second>" + time + "))?"));
    }

    @Override
    public Place placeOf(String field) {
        return new Place.Unnamed();
    }

    @Override
    public boolean hasContinuations() {
        return true;
    }

    /** The two places where most logs have their time. */
    public static LogFormat usual() {
        LogFormat format = new LogFormat();
        format.expressions.put("start", Pattern.compile("^\\s*(?<start>" + DATE + TIME_OF_DAY + ")(?=:?\\s|$)"));
        format.expressions.put(
                "brackets",
                Pattern.compile("\\[(?<brackets>[^\\[\\]]{0,20}\\d[^\\[\\]:]{0,20}:\\d\\d:[^\\[\\]]{0,30})]"));
        return format;
    }

    @Override
    public Map<String, @Nullable Object> fields(Line line, Lines more) throws BadLine {
        String text = line.text();
        Map<String, @Nullable Object> fields = new HashMap<>();
        try {
            expressions.forEach((name, expression) -> {
                Matcher match = expression.matcher(text);
                if (match.find()) {
                    fields.put(name, hasNames ? match.group(name) : match.group(Math.min(1, match.groupCount())));
                }
            });
        } catch (StackOverflowError e) {
            throw new BadLine("the line is too long for the regular expression.");
        }
        return fields;
    }
}
