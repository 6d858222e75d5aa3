package dev.tidemark.it.testing;

import dev.tidemark.EventTime;
import java.time.Duration;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;

/** A record for tests that care only about time. The payload gives it a size. */
public record Tick(@EventTime(maxLag = "1s") long time, String payload) {
    /** A whole hour well in the past: 2024-03-05T10:00:00Z. */
    public static final long START = 1_709_632_800_000L;

    public static final long HOUR = 3_600_000;

    /** The lambda that the annotation replaces. */
    public static final WatermarkStrategy<Tick> FLINKS = WatermarkStrategy.<Tick>forBoundedOutOfOrderness(
                    Duration.ofSeconds(1))
            .withTimestampAssigner((tick, previous) -> tick.time());

    public static Tick at(long time) {
        return new Tick(time, "");
    }
}
