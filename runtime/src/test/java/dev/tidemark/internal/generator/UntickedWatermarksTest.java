package dev.tidemark.internal.generator;

import static dev.tidemark.testing.Times.HOUR;
import static dev.tidemark.testing.Times.MINUTE;
import static dev.tidemark.testing.Times.NOW;
import static dev.tidemark.testing.Times.PAST;
import static dev.tidemark.testing.Times.SECOND;
import static dev.tidemark.testing.Times.flinks;
import static dev.tidemark.testing.Times.oneWord;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.internal.strategy.StrategyAccess;
import dev.tidemark.testing.Split;
import dev.tidemark.testing.Subtask;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The generator behind SQL's function, beside Flink's own, which is ticked after each record. */
class UntickedWatermarksTest {
    private final Split ours = Subtask.onItsClock(clock -> context -> StrategyAccess.to(
                            StrategyAccess.to(oneWord(5 * SECOND)).withClock(clock))
                    .createUntickedGenerator(context.getMetricGroup()))
            .tickingEvery(0)
            .main();
    private final Split flink = new Subtask(flinks(5 * SECOND)).tickingEvery(0).main();

    private void send(long time, long pause) {
        ours.send(time).pass(pause);
        flink.send(time).tick();
    }

    @ParameterizedTest
    @ValueSource(longs = {300, 10 * SECOND, 10 * MINUTE})
    void slowRecordsWaitForNoOtherOnceTheFirstHasBeenFollowed(long gap) {
        send(NOW, gap);
        for (int i = 1; i < 100; i++) {
            send(NOW + i * gap, gap);

            assertThat(ours.watermark()).as("record %d", i).isEqualTo(flink.watermark());
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {0, 100, 5 * SECOND})
    void aBusyStreamHasFlinksWatermarkAfterEachRecord(long disorder) {
        Random random = new Random(disorder);
        for (int i = 0; i < 100_000; i++) {
            send(PAST + i - random.nextLong(disorder + 1), i % 1000 / 999);

            if (i > 0) {
                assertThat(ours.watermark()).as("record %d", i).isEqualTo(flink.watermark());
            }
        }
    }

    @Test
    void aSparseBacklogTrailsByOneRecord() {
        for (int i = 0; i < 5000; i++) {
            long before = flink.watermark();
            send(PAST + i * MINUTE, i % 2);

            assertThat(ours.watermark()).as("record %d", i).isGreaterThanOrEqualTo(before);
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 10, SECOND, MINUTE})
    void loneWrongTimesInABacklogCostNoRecord(long gap) {
        Random random = new Random(gap);
        for (int i = 0; i < 20_000; i++) {
            send(PAST + i * gap + (i % 100 == 50 ? random.nextLong(2 * MINUTE, HOUR) : 0), i % 10 / 9);
        }

        assertThat(flink.late()).isNotEmpty();
        assertThat(ours.late()).isEmpty();
    }

    @Test
    void theGaugesRunOnBetweenRecordsAndEndWithTheWait() {
        ours.burst(PAST, 100).send(PAST + HOUR).pass(7 * SECOND);
        assertThat(ours.metric("heldMillis")).isEqualTo(7 * SECOND);
        assertThat(ours.metric("stalledMillis")).isEqualTo(7 * SECOND);

        ours.burst(PAST + SECOND, 100);
        assertThat(ours.metric("heldMillis")).isZero();
        assertThat(ours.metric("stalledMillis")).isZero();
    }
}
