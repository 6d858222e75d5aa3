package dev.tidemark.example.recipes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.EventTimeStrategy;
import dev.tidemark.Watermarks;
import dev.tidemark.example.Count;
import dev.tidemark.example.testing.Flink;
import java.time.Duration;
import java.util.List;
import org.apache.flink.streaming.api.windowing.assigners.TumblingEventTimeWindows;
import org.junit.jupiter.api.Test;

/** The recipe in docs/recipes.md for an unordered snapshot that live data follows. */
class SnapshotTest {
    private static final long START = 1_709_632_800L;

    private static List<Long> countsPerMinute(EventTimeStrategy<Change> strategy) throws Exception {
        return Flink.collect(Flink.env(1)
                .fromData(
                        new Change(START + 130, true),
                        new Change(START, true),
                        new Change(START + 70, true),
                        new Change(START + 200, false),
                        new Change(START + 5, false))
                .assignTimestampsAndWatermarks(strategy)
                .windowAll(TumblingEventTimeWindows.of(Duration.ofMinutes(1)))
                .aggregate(new Count<>()));
    }

    @Test
    void theSnapshotIsKeptWholeAndLiveDataThenClosesItsWindows() throws Exception {
        EventTimeStrategy<Change> strategy = ChangeEventTime.strategy().withMarkers(change -> !change.isFromSnapshot());

        assertThat(countsPerMinute(strategy)).containsExactly(1L, 1L, 1L, 1L);
    }

    @Test
    void withoutMarkersItsOwnRecordsMakeEachOtherLate() throws Exception {
        assertThat(countsPerMinute(ChangeEventTime.strategy().withWatermarks(Watermarks.PUNCTUATED)))
                .containsExactly(1L, 1L);
    }
}
