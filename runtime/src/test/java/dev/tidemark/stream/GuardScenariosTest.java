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
import dev.tidemark.Watermarks;
import dev.tidemark.testing.Split;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Faults seen in practice, each beside Flink's own strategy, on simulated clocks. */
class GuardScenariosTest {
    private static final long LAG = 5 * SECOND;
    private static final long REPLAY = NOW - 4000 * DAY;

    private static EventTimeStrategy<Long> strategy(Watermarks mode) {
        return lagging(LAG).withWatermarks(mode);
    }

    private static Arguments scenario(
            String name, long pause, IntToLongFunction time, IntPredicate isOutlier, long ahead) {
        return Arguments.of(name, pause, time, isOutlier, ahead);
    }

    static Stream<Arguments> outliers() {
        IntToLongFunction replayed = i -> REPLAY + i * SECOND;
        return Stream.of(
                scenario("one record in 2099", 10, replayed, i -> i == 145, 86 * 365 * DAY),
                scenario("one +2 h in a replay", 10, replayed, i -> i == 145, 2 * HOUR),
                scenario("four in a row +8 h", 10, replayed, i -> i >= 100 && i < 104, 8 * HOUR),
                scenario("every tenth +8 h", 10, replayed, i -> i % 10 == 5, 8 * HOUR),
                scenario(
                        "every tenth +8 h, 100 records to each second",
                        10,
                        i -> REPLAY + i / 100 * SECOND,
                        i -> i % 10 == 5,
                        8 * HOUR),
                scenario(
                        "hourly, every fiftieth a year ahead",
                        10,
                        i -> REPLAY + i * HOUR,
                        i -> i % 50 == 25,
                        365 * DAY),
                scenario(
                        "the same, always fifth in the vote", 10, i -> REPLAY + i * HOUR, i -> i % 50 == 20, 365 * DAY),
                scenario(
                        "live, 30 s in transit, every tenth +4 min",
                        100,
                        i -> NOW - 30 * SECOND + i * 100L,
                        i -> i % 10 == 5,
                        4 * MINUTE),
                scenario("live, fifty in a row +8 h", 100, i -> NOW + i * 100L, i -> i >= 100 && i < 150, 8 * HOUR));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("outliers")
    void outliersCostNoOtherRecord(
            String name, long pause, IntToLongFunction time, IntPredicate isOutlier, long ahead) {
        int records = 2000;
        for (Watermarks mode : List.of(Watermarks.PERIODIC, Watermarks.PUNCTUATED)) {
            Split ours = new Split(strategy(mode));
            Split flink = new Split(flinks(LAG));
            for (int i = 0; i < records; i++) {
                long timestamp = time.applyAsLong(i) + (isOutlier.test(i) ? ahead : 0);
                ours.send(timestamp).pass(pause);
                flink.send(timestamp).pass(pause);
            }

            assertThat(flink.late()).hasSizeGreaterThan(records / 2);
            assertThat(ours.late()).isEmpty();
            assertThat(ours.watermark()).isGreaterThanOrEqualTo(time.applyAsLong(records - 10) - LAG - 1);
            assertThat(ours.metric("numOutliers"))
                    .isEqualTo(IntStream.range(0, records).filter(isOutlier).count());
        }
    }

    static Stream<Arguments> honestStreams() {
        return Stream.of(
                Arguments.of(
                        "a real gap of a day", 10, (IntToLongFunction) i -> REPLAY + i * SECOND + (i < 280 ? 0 : DAY)),
                Arguments.of("one record an hour, replayed", 10, (IntToLongFunction) i -> REPLAY + i * HOUR),
                Arguments.of("one record an hour, live", HOUR, (IntToLongFunction) i -> NOW + i * HOUR),
                Arguments.of(
                        "every third stuck at 0", 10, (IntToLongFunction) i -> i % 3 == 0 ? 0 : REPLAY + i * SECOND),
                Arguments.of("every third ticking from 1970", 10, (IntToLongFunction)
                        i -> (i % 3 == 0 ? 0 : REPLAY) + i * SECOND),
                Arguments.of("all clocks 2 s ahead", 1000, (IntToLongFunction) i -> NOW + (i + 2) * SECOND));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("honestStreams")
    void timeMovesOnWithOrWithoutTicks(String name, long pause, IntToLongFunction time) {
        Split ticked = new Split(strategy(Watermarks.PERIODIC));
        Split neverTicked = new Split(strategy(Watermarks.PUNCTUATED));
        for (int i = 0; i < 300; i++) {
            ticked.send(time.applyAsLong(i)).tick().pass(Math.min(pause, 2 * SECOND));
            ticked.clock().advance(Math.max(0, pause - 2 * SECOND), false);
            neverTicked.send(time.applyAsLong(i)).clock().advance(pause, false);
        }

        assertThat(ticked.watermark()).isGreaterThanOrEqualTo(time.applyAsLong(290) - LAG - 1);
        assertThat(neverTicked.watermark()).isGreaterThanOrEqualTo(time.applyAsLong(290) - LAG - 1);
    }

    @Test
    void sparseDataAndSlightlyFastClocksAreNotCalledOutliers() {
        Split hourly = new Split(lagging(LAG));
        Split skewed = new Split(lagging(LAG));
        for (int i = 0; i < 100; i++) {
            hourly.send(REPLAY + i * HOUR);
            skewed.send(skewed.clock().now() + (i % 2) * SECOND).pass(100);
        }

        assertThat(hourly.metric("numOutliers")).isZero();
        assertThat(skewed.metric("numOutliers")).isZero();
    }

    @Test
    void theLastRecordBeforeASilenceCountsAfterAQuietSecond() {
        Split split = new Split(lagging(0)).send(REPLAY, REPLAY + DAY);

        assertThat(split.pass(800).watermark()).isEqualTo(REPLAY - 1);
        assertThat(split.pass(200).watermark()).isEqualTo(REPLAY + DAY - 1);
    }

    @Test
    void aLastRecordBeyondTheClockCountsOnceTheClockReachesIt() {
        Split split = new Split(lagging(0)).send(NOW, NOW + MINUTE);

        assertThat(split.pass(59 * SECOND).watermark()).isEqualTo(NOW - 1);
        assertThat(split.pass(SECOND).watermark()).isEqualTo(NOW + MINUTE - 1);
    }

    @Test
    void neitherBackpressureNorAStalledTaskIsQuiet() {
        Split split = new Split(lagging(0)).send(REPLAY, REPLAY + 2 * HOUR).pass(HOUR, true);
        split.clock().advance(30 * SECOND, false);

        assertThat(split.tick().tick().tick().watermark()).isEqualTo(REPLAY - 1);
    }

    @Test
    void aRecordNeverCountsAsLaterThanTheClock() {
        Split split = new Split(lagging(0)).send(NOW - MINUTE);
        for (int i = 0; i < 5; i++) {
            split.send(NOW + 10 * MINUTE);
        }

        assertThat(split.tick().watermark()).isEqualTo(NOW - 1);
    }

    @Test
    void markersDoNotWaitAsLeapsButCannotOutrunTheClock() {
        Split split = new Split(lagging(0).withMarkers(time -> true)).send(REPLAY, REPLAY + DAY, NOW + DAY);

        assertThat(split.emitted()).containsExactly(REPLAY - 1, REPLAY + DAY - 1);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aClockThatStepsBackLosesNothingAndTimeGoesOn(boolean ticks) {
        Split split = new Split(strategy(Watermarks.PUNCTUATED));
        for (int i = 0; i < 1000; i++) {
            split.clock().stepWall(i == 300 ? -2 * MINUTE : 0);
            split.send(NOW + i * SECOND + (i % 50 == 49 ? 8 * HOUR : 0));
            if (ticks) {
                split.pass(SECOND);
            } else {
                split.clock().advance(SECOND, false);
            }
        }

        assertThat(split.late()).isEmpty();
        assertThat(split.emitted()).isSorted();
        assertThat(split.watermark()).isGreaterThan(split.clock().now() - 15 * SECOND);
    }

    @Test
    void ordinaryRecordsReadNoClock() {
        Split replayed = new Split(lagging(LAG)).send(REPLAY);
        Split live = new Split(lagging(LAG)).send(NOW - MINUTE);
        for (int i = 0; i < 50_000; i++) {
            replayed.send(REPLAY + i * SECOND - i % 7 * 700L);
            live.send(NOW - MINUTE + i);
        }

        assertThat(replayed.clock().reads()).isEqualTo(1);
        assertThat(live.clock().reads()).isEqualTo(1);
    }
}
