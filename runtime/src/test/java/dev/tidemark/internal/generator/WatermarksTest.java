package dev.tidemark.internal.generator;

import static dev.tidemark.testing.Times.DAY;
import static dev.tidemark.testing.Times.HOUR;
import static dev.tidemark.testing.Times.MINUTE;
import static dev.tidemark.testing.Times.NOW;
import static dev.tidemark.testing.Times.SECOND;
import static dev.tidemark.testing.Times.flinks;
import static dev.tidemark.testing.Times.lagging;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.EventTimeStrategy;
import dev.tidemark.OnLate;
import dev.tidemark.Watermarks;
import dev.tidemark.testing.Split;
import java.util.List;
import java.util.Random;
import org.apache.flink.api.common.eventtime.TimestampAssigner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class WatermarksTest {
    private static final long T = NOW - DAY;

    @Test
    void withoutTheGuardEqualFlinksWhateverTheTimes() {
        Random random = new Random(7);
        for (int run = 0; run < 200; run++) {
            long lag = random.nextLong(Long.MAX_VALUE >> random.nextInt(1, 60));
            Split ours = Split.of(lagging(lag).withoutOutlierGuard());
            Split flink = Split.of(flinks(lag));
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
        Split split = Split.of(lagging(10 * SECOND).withWatermarks(mode)).tick();

        assertThat(split.emitted()).isEmpty();
        assertThat(split.send(T).late()).isEmpty();
    }

    @Test
    void theLongestLagDoesNotWrapAround() {
        Split split = Split.of(lagging(Long.MAX_VALUE)).startAt(-DAY).startAt(-2 * DAY);

        assertThat(split.watermark()).isEqualTo(Long.MIN_VALUE);
    }

    @ParameterizedTest
    @ValueSource(longs = {0, 10 * SECOND, Long.MAX_VALUE})
    void norDoTimesAtTheEndsOfLong(long lag) {
        long lowest = Long.MIN_VALUE + 1;
        Split split = Split.of(lagging(lag).withOnLate(OnLate.IGNORE));
        for (long time : new long[] {lowest, lowest + 1, Long.MAX_VALUE, lowest, T, T + 1, lowest, Long.MAX_VALUE}) {
            split.send(time).pass(2 * SECOND);
        }

        assertThat(split.send(T + 2).pass(6 * MINUTE).watermark()).isEqualTo(T + 1 - lag);
        assertThat(split.emitted()).isSorted();
    }

    @ParameterizedTest
    @EnumSource(names = {"PERIODIC", "PUNCTUATED"})
    void aSecondRecordAtTheSameInstantIsNotLate(Watermarks mode) {
        Split split = Split.of(lagging(0).withWatermarks(mode).withOnLate(OnLate.FAIL))
                .startAt(T)
                .send(T);

        assertThat(split.watermark()).isEqualTo(T - 1);
        assertThat(split.late()).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(names = {"PERIODIC", "PUNCTUATED"})
    void neverGoBack(Watermarks mode) {
        Random random = new Random(11);
        Split split = Split.of(lagging(SECOND).withWatermarks(mode));
        for (int i = 0; i < 5000; i++) {
            split.send(T + i * SECOND + (random.nextLong() >> random.nextInt(30, 60)))
                    .pass(random.nextLong(700));
            split.clock().stepWall(random.nextInt(100) == 0 ? -HOUR : 0);
        }

        assertThat(split.emitted()).hasSizeGreaterThan(1000).isSorted();
    }

    @Test
    void punctuatedOnesFollowEachRecordThatAdvancesTime() {
        Split split = Split.of(lagging(5).withWatermarks(Watermarks.PUNCTUATED)).send(T, T + 10, T + 7, T + 10, T + 20);

        assertThat(split.emitted()).containsExactly(T - 6, T + 4, T + 14);
    }

    @Test
    void onlyMarkersMoveTime() {
        Split split =
                Split.of(lagging(0).withMarkers(time -> time % 10 == 0)).send(T + 1, T + 10, T + 15, T + 20, T + 29);

        assertThat(split.emitted()).containsExactly(T + 9, T + 19);
        assertThat(split.tick().watermark()).isEqualTo(T + 19);
    }

    @ParameterizedTest
    @EnumSource(Watermarks.class)
    void markersApplyWhateverTheOrderOfCalls(Watermarks mode) {
        for (EventTimeStrategy<Long> strategy : List.of(
                lagging(0).withMarkers(time -> time % 10 == 0).withWatermarks(mode),
                lagging(0).withWatermarks(mode).withMarkers(time -> time % 10 == 0))) {
            assertThat(Split.of(strategy).send(T, T + 5).pass(2 * SECOND).emitted())
                    .containsOnly(T - 1);
        }
    }

    @Test
    void noneEmitsNone() {
        assertThat(Split.of(lagging(0).withWatermarks(Watermarks.NONE))
                        .send(T)
                        .tick()
                        .emitted())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"905000, true", "905001, false"})
    void punctuatedOnesTakeJumpsUpToMaxLagPlusMaxAheadAtOnce(long jump, boolean atOnce) {
        Split split = Split.of(lagging(5 * SECOND).withWatermarks(Watermarks.PUNCTUATED))
                .send(T, T + jump);

        assertThat(split.watermark()).isEqualTo(T + (atOnce ? jump : 0) - 5001);
        assertThat(split.pass(1200).watermark()).isEqualTo(T + jump - 5001);
    }

    @ParameterizedTest
    @CsvSource({"1000, true", "1001, false"})
    void punctuatedOnesWaitForATimeThatIsMoreThanAStepBeyondTheClock(long ahead, boolean atOnce) {
        Split split = Split.of(lagging(0).withWatermarks(Watermarks.PUNCTUATED)).send(NOW, NOW + ahead);

        assertThat(split.watermark()).isEqualTo(NOW + (atOnce ? ahead : 0) - 1);
    }

    @Test
    void markersCountAtOnceUnlessTheyAreMoreThanMaxAheadBeyondTheClock() {
        Split split = Split.of(lagging(0).withMarkers(time -> true)).send(T, NOW + MINUTE, NOW + HOUR);

        assertThat(split.emitted()).containsExactly(T - 1, NOW + MINUTE - 1);
    }

    @Test
    void theGeneratorPassesOverRecordsThatAUsersAssignerLeftUntimed() {
        Split split = Split.of(lagging(0).withOnLate(OnLate.FAIL))
                .send(TimestampAssigner.NO_TIMESTAMP, T, TimestampAssigner.NO_TIMESTAMP);

        assertThat(split.tick().emitted()).containsExactly(T - 1);
    }
}
