package dev.tidemark.internal.watermark;

import static dev.tidemark.testing.Times.DAY;
import static dev.tidemark.testing.Times.HOUR;
import static dev.tidemark.testing.Times.MINUTE;
import static dev.tidemark.testing.Times.NONE;
import static dev.tidemark.testing.Times.SECOND;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Seeded random streams of every density and pace, which stay clear of the promises' exceptions. */
class RandomStreamsTest {
    private static final int SEEDS = Integer.getInteger("guard.streams", 150);
    private static final int RECORDS = 1500;

    private static void forEachStream(Consumer<RandomStream> check) {
        IntStream.range(0, SEEDS).forEach(seed -> {
            RandomStream stream = new RandomStream(seed);
            try {
                check.accept(stream);
            } catch (AssertionError e) {
                throw new AssertionError(stream + e.getMessage(), e);
            }
        });
    }

    @Test
    void theWatermarkIsNeverAboveFlinks() {
        forEachStream(stream -> {
            for (int i = 0; i < RECORDS; i++) {
                long error =
                        stream.random.nextInt(4) == 0 ? stream.random.nextLong() >> stream.random.nextInt(25, 55) : 0;
                stream.send(stream.nextTime() + error).pause();
                stream.sometimesReplaceSplit();
                assertThat(stream.ours.watermark()).isLessThanOrEqualTo(stream.flink.watermark());
            }
        });
    }

    @Test
    void onDenseDataItEqualsFlinksFromTheFirstTick() {
        forEachStream(stream -> {
            stream.makeDense();
            for (int i = 0; i < RECORDS; i++) {
                stream.send(stream.nextTime()).pause();
                assertThat(stream.ours.watermark()).isEqualTo(stream.flink.watermark());
            }
            assertThat(stream.ours.metric("numOutliers")).isZero();
        });
    }

    @Test
    void onCleanDataWithinMaxAheadItGetsToFlinksWithinFortySeconds() {
        forEachStream(stream -> {
            // A split's first time that is beyond maxAhead could be a stray's.
            stream.checkDelayAtEveryTick(stream.skewProducers() ? 5 * MINUTE + SECOND : 40 * SECOND);
            for (int i = stream.random.nextInt(RECORDS); i >= 0; i--) {
                stream.send(stream.nextTime()).pause();
            }
            stream.pass(11 * MINUTE);
            assertThat(stream.ours.watermark()).isEqualTo(stream.flink.watermark());
            assertThat(stream.lateRightRecords()).isZero();
        });
    }

    @Test
    void anyShareOfTimesFarBeyondTheClockCostsNoOtherRecord() {
        forEachStream(stream -> {
            for (int i = 0; i < RECORDS; i++) {
                long time = stream.nextTime();
                if (stream.canAffordRun() && (i / 100 % 3 == 0 || stream.random.nextBoolean())) {
                    long beyond = 1 + (stream.random.nextLong(1L << 62) >> stream.random.nextInt(62));
                    stream.sendWrong(stream.clock() + MINUTE + beyond, NONE).pauseShortOfSilence();
                } else {
                    stream.send(time).pause();
                }
            }
            assertThat(stream.lateRightRecords()).isZero();
        });
    }

    @Test
    void aMinorityOfWrongTimesCostsNoOtherRecord() {
        int[] lostByFlink = {0};
        forEachStream(stream -> {
            double share = stream.random.nextDouble(0.3);
            for (int i = 0; i < RECORDS; i++) {
                long time = stream.nextTime();
                if (stream.random.nextDouble() < share && stream.canAffordWrongTime()) {
                    stream.sendWrong(time + stream.wrongBy(), NONE).pauseShortOfSilence();
                } else {
                    stream.send(time).pause();
                }
            }
            assertThat(stream.lateRightRecords()).isZero();
            lostByFlink[0] += stream.flinkLosesRecords() ? 1 : 0;
        });
        assertThat(lostByFlink[0]).isGreaterThan(SEEDS / 3);
    }

    @Test
    void withSourceTimestampsAnyShareOfWrongTimesCostsNoOtherRecord() {
        forEachStream(stream -> {
            double share = stream.random.nextDouble();
            for (int i = 0; i < RECORDS; i++) {
                long time = stream.nextTime();
                if (stream.canAffordRun() && (i / 400 == 1 || stream.random.nextDouble() < share)) {
                    stream.sendWrong(stream.stamp() + MINUTE + stream.wrongBy(), stream.stamp())
                            .pauseShortOfSilence();
                } else {
                    stream.send(time, stream.stamp()).pause();
                }
            }
            assertThat(stream.lateRightRecords()).isZero();
        });
    }

    @Test
    void sourceTimestampsThatNeverAgreeOrStandStillAreNotTrusted() {
        forEachStream(stream -> {
            long fixed = stream.nextTime() + stream.lag + SECOND;
            boolean standsStill = stream.random.nextBoolean();
            for (int i = 0; i < RECORDS; i++) {
                long time = stream.nextTime();
                stream.send(time, standsStill ? fixed : stream.stamp() - HOUR).pause();
            }
            stream.pass(30 * SECOND);
            assertThat(stream.ours.watermark()).isEqualTo(stream.flink.watermark());
        });
    }

    @Test
    void pastClocksAndDisorderOnlyDelayIt() {
        forEachStream(stream -> {
            int kind = stream.random.nextInt(4);
            double share = stream.random.nextDouble(0.5);
            long stuck = stream.nextTime() - DAY;
            long flinksEarlier = NONE;
            for (int i = 0; i < 6 * RECORDS || stream.elapsed() < MINUTE; i++) {
                long time = stream.nextTime();
                long[] past = {0, stream.elapsed(), stuck, time - stream.random.nextLong(5 * stream.lag + 5 * SECOND)};
                stream.send(stream.random.nextDouble() < share ? past[kind] : time)
                        .pause();
                flinksEarlier = i == RECORDS ? stream.flink.watermark() : flinksEarlier;
            }
            assertThat(stream.ours.watermark()).isGreaterThanOrEqualTo(flinksEarlier);
        });
    }
}
