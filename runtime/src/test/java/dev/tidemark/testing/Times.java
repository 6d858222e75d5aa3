package dev.tidemark.testing;

import dev.tidemark.EventTimeStrategy;
import java.time.Duration;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;

/** Times, and strategies for records that are their own timestamps. */
public final class Times {
    public static final long SECOND = 1000;
    public static final long MINUTE = 60 * SECOND;
    public static final long HOUR = 60 * MINUTE;
    public static final long DAY = 24 * HOUR;

    /** The wall clock at the start of a test: 2024-03-05T10:00:00Z. */
    public static final long NOW = 1_709_632_800_000L;

    /** Where replayed data starts. */
    public static final long PAST = NOW - 4000 * DAY;

    public static final long NONE = Long.MIN_VALUE;

    private Times() {}

    /** Tidemark's defaults with the given lag. */
    public static EventTimeStrategy<Long> lagging(long maxLag) {
        return EventTimeStrategy.<Long>of(Long::longValue).withMaxLag(Duration.ofMillis(maxLag));
    }

    /** Flink's strategy with its first word changed. */
    public static EventTimeStrategy<Long> oneWord(long maxLag) {
        return EventTimeStrategy.<Long>forBoundedOutOfOrderness(Duration.ofMillis(maxLag))
                .withTimestampAssigner((time, stamp) -> time);
    }

    public static WatermarkStrategy<Long> flinks(long maxLag) {
        return WatermarkStrategy.<Long>forBoundedOutOfOrderness(Duration.ofMillis(maxLag))
                .withTimestampAssigner((time, stamp) -> time);
    }
}
