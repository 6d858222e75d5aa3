package dev.tidemark.internal.generator;

import static dev.tidemark.testing.Times.HOUR;
import static dev.tidemark.testing.Times.MINUTE;
import static dev.tidemark.testing.Times.NOW;
import static dev.tidemark.testing.Times.PAST;
import static dev.tidemark.testing.Times.SECOND;
import static dev.tidemark.testing.Times.flinks;
import static dev.tidemark.testing.Times.lagging;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.EventTimeStrategy;
import dev.tidemark.Watermarks;
import dev.tidemark.internal.strategy.GuardedStrategy;
import dev.tidemark.testing.Split;
import dev.tidemark.testing.Subtask;
import java.time.Duration;
import java.util.Random;
import org.apache.flink.api.common.eventtime.TimestampAssigner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class IdlenessTest {
    private static final Duration TIMEOUT = Duration.ofSeconds(3);
    private static final EventTimeStrategy<Long> IDLING = lagging(0).withIdleness(TIMEOUT);

    @Test
    void aSplitGoesIdleAtTheSameTickAsUnderFlinksOwnStrategy() {
        Random random = new Random(1);
        Split ours = Split.of(IDLING);
        Split flink = Split.of(flinks(0).withIdleness(TIMEOUT));
        int idleTicks = 0;
        for (int tick = 0; tick < 5000; tick++) {
            if (random.nextInt(20) == 0) {
                ours.send(PAST + tick);
                flink.send(PAST + tick);
            }
            assertThat(ours.pass(Subtask.TICK).isIdle())
                    .isEqualTo(flink.pass(Subtask.TICK).isIdle());
            idleTicks += ours.isIdle() ? 1 : 0;
        }
        assertThat(idleTicks).isGreaterThan(1000);
    }

    @ParameterizedTest
    @EnumSource(names = {"PERIODIC", "PUNCTUATED"})
    void aRecordAfterAGapWakesItsSplitAndSubtask(Watermarks mode) {
        Split split = Split.of(IDLING.withWatermarks(mode)).send(PAST).pass(4 * SECOND);
        assertThat(split.subtask().isIdle()).isTrue();

        assertThat(split.send(PAST + HOUR).tick().isIdle()).isFalse();
        assertThat(split.subtask().isIdle()).isFalse();
    }

    /** Flink goes through all splits for each call that comes between ticks, which is quadratic when all wake. */
    @Test
    void aPeriodicSplitWakesAtTheTickAsFlinksOwnDoes() {
        Split split = Split.of(IDLING).send(PAST).pass(4 * SECOND);

        assertThat(split.send(PAST + 1).tick().isIdle()).isFalse();
        assertThat(split.callsBetweenTicks()).isZero();
    }

    @Test
    void nothingButARecordWakesAnIdleSplit() {
        Split split = Split.of(IDLING).startAt(PAST).send(NOW + 10 * MINUTE).pass(4 * SECOND);
        int emitted = split.emitted().size();

        assertThat(split.pass(HOUR).emitted()).hasSize(emitted);
        assertThat(split.isIdle()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void untimedRecordsAreActivityAsInFlinkUnlessTheyAreSetAside(boolean isTriaged) {
        Split split = Split.of(isTriaged ? GuardedStrategy.from(IDLING).triaged() : IDLING);
        for (int i = 0; i < 4; i++) {
            split.send(TimestampAssigner.NO_TIMESTAMP).pass(SECOND);
        }

        assertThat(split.isIdle()).isEqualTo(isTriaged);
    }

    @Test
    void withoutWatermarksItStillApplies() {
        assertThat(Split.of(IDLING.withWatermarks(Watermarks.NONE))
                        .pass(4 * SECOND)
                        .isIdle())
                .isTrue();
    }

    @Test
    void byDefaultASplitNeverGoesIdle() {
        assertThat(Split.of(lagging(0)).pass(HOUR).isIdle()).isFalse();
    }
}
