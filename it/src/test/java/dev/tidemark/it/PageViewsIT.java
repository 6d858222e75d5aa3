package dev.tidemark.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.EventTimeStrategy;
import dev.tidemark.Triage;
import dev.tidemark.example.pageviews.PageView;
import dev.tidemark.example.pageviews.PageViewEventTime;
import dev.tidemark.example.pageviews.PageViewsJob;
import dev.tidemark.example.testing.Flink;
import dev.tidemark.it.servers.KafkaBroker;
import dev.tidemark.it.testing.Views;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.api.common.state.CheckpointListener;
import org.apache.flink.runtime.state.FunctionInitializationContext;
import org.apache.flink.runtime.state.FunctionSnapshotContext;
import org.apache.flink.streaming.api.checkpoint.CheckpointedFunction;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** A real broker with three partitions: one empty, one five minutes behind, and bad records mixed in. */
@Tag("cluster")
@Execution(ExecutionMode.SAME_THREAD)
class PageViewsIT {
    private static KafkaBroker kafka;

    @BeforeAll
    static void fillTopic() throws Exception {
        List<String> ahead = Views.tenMinutesFrom("2024-03-05T10:05:00Z");
        List<String> behind = Views.tenMinutesFrom("2024-03-05T10:00:00Z");
        ahead.add(100, Views.at(null));
        ahead.add(2900, "not JSON");
        behind.add(200, Views.at("2099-01-01T00:00:00Z"));
        behind.add(2800, Views.at("yesterday"));
        behind.add(2801, null);
        kafka = KafkaBroker.shared();
        kafka.createTopic("views", List.of(ahead, List.of(), behind));
    }

    private static Triage<PageView> read(
            StreamExecutionEnvironment env, boolean bounded, EventTimeStrategy<PageView> strategy) {
        return Triage.fromSource(env, PageViewsJob.source(kafka.address(), "views", bounded), strategy, "views");
    }

    @Test
    void everyRecordIsAccountedForExactlyOnceAcrossAFailure() throws Exception {
        StreamExecutionEnvironment env = Flink.env(
                        1, "restart-strategy.type", "fixed-delay", "restart-strategy.fixed-delay.delay", "0 s")
                .enableCheckpointing(100);
        Triage<PageView> triage = read(env, true, PageViewEventTime.strategy());

        List<String> lines = Flink.collect(PageViewsJob.report(triage.valid().map(new FailOnce()), triage.invalid()));

        assertThat(FailOnce.RESTORED).as("restored from a checkpoint").isTrue();
        List<String> windows = new ArrayList<>();
        for (int minute = 0; minute < 15; minute++) {
            windows.add(Instant.parse("2024-03-05T10:00:00Z").plusSeconds(60L * minute)
                    + (minute / 5 == 1 ? " 600" : " 300"));
        }
        assertThat(lines).filteredOn(line -> !line.startsWith("invalid")).containsExactlyInAnyOrderElementsOf(windows);
        assertThat(lines)
                .filteredOn(line -> line.startsWith("invalid"))
                .satisfiesExactlyInAnyOrder(
                        line -> assertThat(line).startsWith("invalid 0@100 PageView.time: the time is null"),
                        line -> assertThat(line).startsWith("invalid 0@2900 PageView.time: the time is null"),
                        line -> assertThat(line)
                                .startsWith("invalid 2@2800 PageView.time: \"yesterday\" is not ISO-8601"),
                        line -> assertThat(line).startsWith("invalid 2@200 PageView.time: 2099-01-01T00:00:00Z is"),
                        line -> assertThat(line).startsWith("invalid 2@2801 PageView.time: the time is null"));
    }

    @Test
    void theEmptyPartitionDoesNotKeepWindowsFromFiringInAnEndlessJob() throws Exception {
        // The other partitions must still be active when the empty one goes idle, so the records are spread over 6 s.
        Triage<PageView> triage =
                read(Flink.env(1), false, PageViewEventTime.strategy().withIdleness(Duration.ofSeconds(3)));
        DataStream<PageView> paced = triage.valid().map(view -> {
            Thread.sleep(1);
            return view;
        });

        List<String> first = PageViewsJob.report(paced, triage.invalid())
                .filter(line -> line.startsWith("2024"))
                .executeAndCollect(1);

        assertThat(first).singleElement().asString().matches("2024-03-05T10:0\\d:00Z \\d+");
    }

    /** Slows the job until a checkpoint holds a good part of the input, and then fails it, once. */
    private static final class FailOnce
            implements MapFunction<PageView, PageView>, CheckpointedFunction, CheckpointListener {
        static final AtomicBoolean RESTORED = new AtomicBoolean();

        private static final long serialVersionUID = 1L;

        private long seen;
        private long checkpointToPass = Long.MAX_VALUE;
        private boolean failNext;

        @Override
        public PageView map(PageView view) throws InterruptedException {
            if (!RESTORED.get()) {
                if (failNext) {
                    throw new IllegalStateException("The planned failure, after " + seen + " records");
                }
                seen++;
                Thread.sleep(1);
            }
            return view;
        }

        @Override
        public void snapshotState(FunctionSnapshotContext context) {
            if (seen >= 3200) {
                checkpointToPass = Math.min(checkpointToPass, context.getCheckpointId());
            }
        }

        @Override
        public void notifyCheckpointComplete(long checkpointId) {
            failNext = checkpointId >= checkpointToPass;
        }

        @Override
        public void initializeState(FunctionInitializationContext context) {
            RESTORED.set(context.isRestored());
        }
    }
}
