package dev.tidemark.example.pageviews;

import dev.tidemark.EventTime;
import org.jspecify.annotations.Nullable;

/**
 * One Kafka message, such as {@code {"page": "/home", "time": "2024-03-05T10:15:30Z"}}.
 *
 * @param origin the partition and offset, by which a rejected message can be found again
 */
public record PageView(
        String origin,
        String page,

        @EventTime(maxLag = "5s", advanceWhenQuiet = "1 min") @Nullable
        String time) {}
