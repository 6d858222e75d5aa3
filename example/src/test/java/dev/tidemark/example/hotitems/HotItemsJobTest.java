package dev.tidemark.example.hotitems;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.Triage;
import dev.tidemark.Watermarks;
import dev.tidemark.example.testing.Flink;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.junit.jupiter.api.Test;

public class HotItemsJobTest {
    /** The table's rows, worked out without Flink. */
    public static List<String> expectedRows() {
        Map<Long, Map<Long, Long>> viewsByMinute = new TreeMap<>();
        for (UserBehavior event : Traffic.withFaults()) {
            // One record has milliseconds for seconds, and one is from 2099.
            if (event.timestamp > 4_000_000_000L) {
                continue;
            }
            viewsByMinute
                    .computeIfAbsent(event.timestamp / 60, minute -> new TreeMap<>())
                    .merge(event.itemId, 1L, Long::sum);
        }
        List<String> rows = new ArrayList<>();
        viewsByMinute.forEach((minute, views) -> rows.add(String.format(
                Locale.ROOT,
                "%s %6d  %s",
                Instant.ofEpochSecond(minute * 60),
                views.values().stream().mapToLong(Long::longValue).sum(),
                views.entrySet().stream()
                        .sorted(Map.Entry.<Long, Long>comparingByValue().reversed())
                        .limit(3)
                        .map(item -> item.getKey() + " (" + item.getValue() + ")")
                        .collect(joining("  ")))));
        return rows;
    }

    @Test
    void ranksEveryMinuteEvenWithAWatermarkAfterEachRecord() throws Exception {
        DataStream<UserBehavior> events = Triage.of(
                        Flink.env(2).fromData(Traffic.withFaults()),
                        UserBehaviorEventTime.strategy().withWatermarks(Watermarks.PUNCTUATED))
                .discardInvalid()
                .valid();

        assertThat(Flink.collect(HotItemsJob.topItems(events))).containsExactlyInAnyOrderElementsOf(expectedRows());
    }
}
