package dev.tidemark.cli.detect;

import java.time.ZoneId;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What the user has said about a dump. Whatever is null or empty is to be found out. */
public record Hints(
        @Nullable Kind kind,
        @Nullable Pattern regex,
        @Nullable String field,
        List<TimeUnit> units,
        List<String> patterns,
        @Nullable Order order,
        @Nullable ZoneId zone) {

    public enum Kind {
        JSON,
        CSV,
        LOG
    }

    /** Of day, month and year. */
    public enum Order {
        DMY,
        MDY,
        YMD
    }

    /** Whether a unit or pattern agrees with {@link #order}. One that leaves no doubt about its order always does. */
    boolean allow(Object format) {
        if (order == null
                || !(format instanceof String pattern)
                || !pattern.contains("dd")
                || pattern.matches("(?s)[^dM]*yyyy.*dd.*")) {
            return true;
        }
        int day = pattern.indexOf("dd");
        boolean isYearFirst = pattern.contains("yy") && pattern.indexOf("yy") < day;
        if (pattern.contains("MMM")) {
            return pattern.contains("yyyy") || !pattern.contains("yy") || isYearFirst == (order == Order.YMD);
        }
        Order own = isYearFirst ? Order.YMD : day < pattern.indexOf("MM") ? Order.DMY : Order.MDY;
        return own == order || (own == Order.MDY && order == Order.YMD && !pattern.contains("yy"));
    }
}
