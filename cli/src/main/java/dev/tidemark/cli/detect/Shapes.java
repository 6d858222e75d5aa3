package dev.tidemark.cli.detect;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Proposes the patterns that a text could be in. Whether one really reads it is for the runtime to say. */
final class Shapes {
    private static final Pattern PART = Pattern.compile(
            "(?<time>(?<!\\d)\\d\\d?:\\d\\d(?<seconds>:\\d\\d(?<fraction>[.,:]\\d+)?)?(?<half> ?(?i:[ap]m))?)"
                    + "(?<offset> ?(?:GMT|UTC)?[+-]\\d\\d(?::?\\d\\d)?(?!\\d)|Z)?(?<name> \\([^)]*\\))?"
                    + "|(?<=\\d{8}[ T_-])(?<digits>\\d{4}(?:\\d\\d(?:\\d{3}|(?<point>[.,]\\d+))?)?)(?<zone>Z|[+-]\\d{4})?$"
                    + "|(?<number>\\d+)|(?<word>[A-Za-z]+)|(?<space>[\\s\\h]+)|[-/.,:_]");

    private static final String MONTHS = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*";
    private static final String WEEKDAYS = "(mon|tue|wed|thu|fri|sat|sun)[a-z]*";

    /** Stands for a number of one or two digits, which may be a day, a month or a year. */
    private static final String SMALL = "#";

    private Shapes() {}

    /** More than one if the order of day, month and year is open. */
    static List<String> patternsOf(String text) {
        if (text.matches("\\d+")) {
            boolean mayBeDate = text.matches("(19|20)\\d{6}(\\d\\d){0,3}|(19|20)\\d{15}");
            return mayBeDate ? List.of("yyyyMMddHHmmssSSS".substring(0, text.length())) : List.of();
        }
        StringBuilder shape = new StringBuilder();
        Matcher part = PART.matcher(text).useTransparentBounds(true);
        for (int at = 0; at < text.length(); at = part.end()) {
            if (!part.region(at, text.length()).lookingAt()) {
                return List.of();
            }
            shape.append(shapeOf(part));
        }
        List<String> patterns = new ArrayList<>();
        for (String order : ordersFor(shape.toString())) {
            String pattern = shape.toString();
            for (int i = 0; i < order.length(); i++) {
                pattern = pattern.replaceFirst(SMALL, order.substring(i, i + 1).repeat(2));
            }
            patterns.add(pattern);
        }
        return patterns;
    }

    private static String shapeOf(Matcher part) {
        if (part.group("time") != null) {
            return timeOfDay(part);
        }
        if (part.group("digits") != null) {
            String point = part.group("point");
            return (point == null
                            ? "HHmmssSSS".substring(0, part.group("digits").length())
                            : "HHmmss" + point.charAt(0) + "SSS")
                    + (part.group("zone") == null ? "" : "XX");
        }
        if (part.group("number") != null) {
            return switch (part.group().length()) {
                case 1, 2 -> SMALL;
                case 4 -> "yyyy";
                case 8 -> "yyyyMMdd";
                default -> "?";
            };
        }
        if (part.group("word") != null) {
            String word = part.group().toLowerCase(Locale.ROOT);
            if (word.equals("t") || word.equals("at")) {
                return "'" + part.group() + "'";
            }
            return word.matches(MONTHS)
                    ? "MMM"
                    : word.matches(WEEKDAYS) ? "EEE" : part.group().matches("[A-Z]{2,5}") ? "z" : "?";
        }
        return part.group("space") != null ? " " : part.group();
    }

    /** A fraction after a point or comma is read whether or not the pattern has one. */
    private static String timeOfDay(Matcher part) {
        String half = part.group("half");
        String fraction = part.group("fraction");
        String offset = part.group("offset");
        return (half == null ? "HH:mm" : "h:mm")
                + (part.group("seconds") == null ? "" : ":ss")
                + (fraction == null ? "" : fraction.charAt(0) + "SSS")
                + (half == null ? "" : half.startsWith(" ") ? " a" : "a")
                + (offset == null ? "" : offset.startsWith(" ") ? " Z" : "XXX")
                + (offset == null || part.group("name") == null ? "" : " (z)");
    }

    private static List<String> ordersFor(String shape) {
        long small = shape.chars().filter(c -> c == SMALL.charAt(0)).count();
        boolean hasYear = shape.contains("yyyy");
        if (shape.contains("?")) {
            return List.of();
        }
        if (shape.contains("yyyyMMdd")) {
            return small == 0 ? List.of("") : List.of();
        }
        if (shape.contains("MMM")) {
            return small == 1 ? List.of("d") : small == 2 && !hasYear ? List.of("dy", "yd") : List.of();
        }
        if (small == 2 && (hasYear || shape.contains(":mm"))) {
            return hasYear && shape.indexOf("yyyy") < shape.indexOf(SMALL) ? List.of("Md") : List.of("dM", "Md");
        }
        return small == 3 && !hasYear ? List.of("dMy", "Mdy", "yMd") : List.of();
    }
}
