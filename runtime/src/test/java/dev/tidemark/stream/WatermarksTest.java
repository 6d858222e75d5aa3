package dev.tidemark.stream;

import static dev.tidemark.testing.Split.DAY;
import static dev.tidemark.testing.Split.HOUR;
import static dev.tidemark.testing.Split.MINUTE;
import static dev.tidemark.testing.Split.NOW;
import static dev.tidemark.testing.Split.SECOND;
import static dev.tidemark.testing.Split.flinks;
import static dev.tidemark.testing.Split.lagging;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.EventTimeStrategy;
import dev.tidemark.OnLate;
import dev.tidemark.Watermarks;
import dev.tidemark.testing.Split;
import java.time.Duration;
import java.util.Random;
import org.apache.flink.api.common.eventtime.TimestampAssigner;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class WatermarksTest {
    private static final long T = NOW - DAY;

    @Test
    void equalFlinksForRandomStreamsAndLags() {
        for (int seed = 0; seed < 300; seed++) {
            Random random = new Random(seed);
            long lag = seed % 3 == 0 ? 0 : random.nextLong(2 * MINUTE);
            Split ours = new Split(lagging(lag));
            Split flink = new Split(lag == 0 ? WatermarkStrategy.forMonotonousTimestamps() : flinks(lag));
            long time = T;
            for (int i = 0; i < 300; i++) {
                time += random.nextLong(2 * SECOND);
                long timestamp = time - random.nextLong(1 + random.nextLong(5 * MINUTE));
                long pause = random.nextLong(300);
                ours.send(timestamp).pass(pause);
                flink.send(timestamp).pass(pause);
            }
            assertThat(ours.emitted()).as("seed %d", seed).isNotEmpty().isEqualTo(flink.emitted());
        }
    }

    @Test
    void withoutTheGuardEqualFlinksWhateverTheTimes() {
        Random random = new Random(7);
        for (int run = 0; run < 200; run++) {
            long lag = random.nextLong(Long.MAX_VALUE >> random.nextInt(1, 60));
            Split ours = new Split(lagging(lag).withoutOutlierGuard());
            Split flink = new Split(flinks(lag));
            for (int i = 0; i < 30; i++) {
                long timestamp = random.nextLong() >> random.nextInt(40);
                ours.send(timestamp).tick();
                flink.send(timestamp).tick();
            }
            assertThat(ours.emitted()).isEqualTo(flink.emitted());
        }
    }

    @ParameterizedTest
    @EnumSource(Watermarks.class)
    void aTickBeforeTheFirstRecordEmitsNothing(Watermarks mode) {
        Split split = new Split(lagging(10 * SECOND).withWatermarks(mode)).tick();

        assertThat(split.emitted()).isEmpty();
        assertThat(split.send(T).late()).isEmpty();
    }

    @Test
    void theLongestLagDoesNotWrapAround() {
        Split split = new Split(lagging(Long.MAX_VALUE))
                .send(-DAY)
                .tick()
                .send(-2 * DAY)
                .tick();

        assertThat(split.emitted()).containsOnly(Long.MIN_VALUE);
    }

    @ParameterizedTest
    @EnumSource(names = {"PERIODIC", "PUNCTUATED"})
    void aSecondRecordAtTheSameInstantIsNotLate(Watermarks mode) {
        Split split = new Split(lagging(0).withWatermarks(mode).withOnLate(OnLate.FAIL))
                .send(T)
                .tick()
                .send(T);

        assertThat(split.watermark()).isEqualTo(T - 1);
        assertThat(split.late()).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(names = {"PERIODIC", "PUNCTUATED"})
    void neverGoBack(Watermarks mode) {
        Random random = new Random(11);
        Split split = new Split(lagging(SECOND).withWatermarks(mode));
        for (int i = 0; i < 5000; i++) {
            split.send(T + i * SECOND + (random.nextLong() >> random.nextInt(30, 60)))
                    .pass(random.nextLong(700));
            split.clock().stepWall(random.nextInt(100) == 0 ? -HOUR : 0);
        }

        assertThat(split.emitted()).hasSizeGreaterThan(1000).isSorted();
    }

    @Test
    void punctuatedOnesFollowEachRecordThatAdvancesTime() {
        Split split =
                new Split(lagging(5).withWatermarks(Watermarks.PUNCTUATED)).send(T, T + 10, T + 7, T + 10, T + 20);

        assertThat(split.emitted()).containsExactly(T - 6, T + 4, T + 14);
    }

    @Test
    void onlyMarkersMoveTime() {
        Split split =
                new Split(lagging(0).withMarkers(time -> time % 10 == 0)).send(T + 1, T + 10, T + 15, T + 20, T + 29);

        assertThat(split.emitted()).containsExactly(T + 9, T + 19);
        assertThat(split.tick().watermark()).isEqualTo(T + 19);
    }

    @Test
    void noneEmitsNone() {
        assertThat(new Split(lagging(0).withWatermarks(Watermarks.NONE))
                        .send(T)
                        .tick()
                        .emitted())
                .isEmpty();
    }

    @ParameterizedTest
    @EnumSource(names = {"PERIODIC", "PUNCTUATED"})
    void aSilentSplitGoesIdleAndAnyRecordWakesIt(Watermarks mode) {
        Split split =
                new Split(lagging(SECOND).withIdleness(Duration.ofSeconds(5)).withWatermarks(mode)).send(T);

        assertThat(split.pass(4 * SECOND).isIdle()).isFalse();
        assertThat(split.pass(2 * SECOND).isIdle()).isTrue();
        assertThat(split.send(T - 1).tick().isIdle()).isFalse();
    }

    @Test
    void aControlStreamIsAlwaysIdleAndNeverMovesTime() {
        Split split = new Split(EventTimeStrategy.forControlStream());

        assertThat(split.tick().isIdle()).isTrue();
        assertThat(split.send(T).tick().isIdle()).isTrue();
        assertThat(split.emitted()).isEmpty();
    }

    @Test
    void theGeneratorPassesOverRecordsThatAUsersAssignerLeftUntimed() {
        Split split = new Split(lagging(0).withOnLate(OnLate.FAIL))
                .send(TimestampAssigner.NO_TIMESTAMP, T, TimestampAssigner.NO_TIMESTAMP);

        assertThat(split.tick().emitted()).containsExactly(T - 1);
    }
}
