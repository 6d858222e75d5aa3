package dev.tidemark.stream;

import static dev.tidemark.testing.Split.DAY;
import static dev.tidemark.testing.Split.MINUTE;
import static dev.tidemark.testing.Split.NOW;
import static dev.tidemark.testing.Split.SECOND;
import static dev.tidemark.testing.Split.flinks;
import static dev.tidemark.testing.Split.lagging;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.OnLate;
import dev.tidemark.Watermarks;
import dev.tidemark.testing.Split;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The guard's three promises, for seeded random streams, against Flink's own generator. */
class GuardPromisesTest {
    private static final int SEEDS = 200;
    private static final long MAX_AHEAD = 15 * MINUTE;

    /** One random stream, which is live or replayed and has periodic or punctuated watermarks. */
    private static final class Trial {
        final Random random;
        final long lag;
        final boolean live;
        final Split ours;
        /** Gets only what the test says. */
        final Split flink;

        long time;

        Trial(int seed) {
            random = new Random(seed * 7919L);
            lag = random.nextInt(4) == 0 ? 0 : random.nextLong(MINUTE);
            live = random.nextBoolean();
            time = live ? NOW - random.nextLong(30 * SECOND) : NOW - 1000 * DAY;
            ours = new Split(lagging(lag)
                    .withOnLate(OnLate.IGNORE)
                    .withWatermarks(random.nextBoolean() ? Watermarks.PERIODIC : Watermarks.PUNCTUATED));
            flink = new Split(flinks(lag));
        }

        /** Lets a little time pass, and gives both generators an ordinary record. */
        void sendOrdinary() {
            pass(random.nextLong(100));
            time += live ? 0 : random.nextLong(5 * SECOND);
            sendToBoth(time - random.nextLong(lag + 1));
        }

        void sendToBoth(long timestamp) {
            ours.send(timestamp).tick();
            flink.send(timestamp).tick();
        }

        void pass(long millis) {
            ours.pass(millis);
            time += live ? millis : 0;
        }
    }

    static IntStream seeds() {
        return IntStream.range(0, SEEDS);
    }

    @Test
    void ordinaryStreamsGetExactlyFlinksWatermarks() {
        seeds().forEach(seed -> {
            Trial trial = new Trial(seed);
            for (int i = 0; i < 300; i++) {
                trial.sendOrdinary();
                if (trial.random.nextInt(20) == 0) {
                    trial.sendToBoth(trial.time - trial.random.nextLong(DAY));
                    trial.pass(trial.random.nextLong(10 * SECOND));
                }
                assertThat(trial.ours.watermark()).as("seed %d", seed).isEqualTo(trial.flink.watermark());
            }
            assertThat(trial.ours.metric("numOutliers")).isZero();
        });
    }

    @Test
    void watermarksAreNeverHigherThanFlinks() {
        seeds().forEach(seed -> {
            Trial trial = new Trial(seed);
            for (int i = 0; i < 300; i++) {
                trial.sendToBoth(
                        trial.time + (trial.random.nextLong() >> trial.random.nextInt(seed % 2 == 0 ? 0 : 38, 55)));
                trial.pass(trial.random.nextInt(100) == 0 ? 20 * MINUTE : trial.random.nextLong(2 * SECOND));
                assertThat(trial.ours.watermark()).as("seed %d", seed).isLessThanOrEqualTo(trial.flink.watermark());
            }
        });
    }

    @Test
    void recordsFarBeyondTheClockChangeNothingWhereverTheyStand() {
        seeds().forEach(seed -> {
            Trial trial = new Trial(seed);
            long planted = 0;
            for (int i = 0; i < 200; i++) {
                for (int run = i % 10 == 0 ? trial.random.nextInt(30) : 0; run > 0; run--, planted++) {
                    trial.ours.send(trial.ours.clock().now()
                            + MAX_AHEAD
                            + 1
                            + (trial.random.nextLong(1L << 62) >> trial.random.nextInt(62)));
                    trial.pass(trial.random.nextLong(3 * SECOND));
                }
                trial.sendOrdinary();
                assertThat(trial.ours.watermark()).as("seed %d", seed).isEqualTo(trial.flink.watermark());
            }
            assertThat(trial.ours.metric("numOutliers")).isEqualTo(planted);
        });
    }

    @Test
    void outliersThatNeverLeadByFiveMakeNoRecordLate() {
        seeds().forEach(seed -> {
            Trial trial = new Trial(seed);
            trial.sendOrdinary();
            int lead = 0;
            for (int i = 0; i < 500; i++) {
                if (lead < 4 && trial.random.nextBoolean()) {
                    lead++;
                    long outlier = trial.live
                            ? trial.ours.clock().now() + 1 + trial.random.nextLong(MAX_AHEAD)
                            : trial.time + trial.lag + MAX_AHEAD + 1 + trial.random.nextLong(400 * DAY);
                    trial.ours.send(outlier).tick();
                    if (!trial.live && trial.random.nextInt(10) == 0) {
                        trial.ours.pass(trial.random.nextLong(30 * SECOND), true);
                    }
                } else {
                    lead = Math.max(0, lead - 1);
                    trial.sendOrdinary();
                }
                assertThat(trial.ours.watermark()).as("seed %d", seed).isEqualTo(trial.flink.watermark());
            }
            assertThat(trial.ours.late()).isEmpty();
        });
    }

    @Test
    void gapsSparseStretchesAndSlowClocksOnlyDelayTheWatermark() {
        int mostRecordsOfDelay = 30;
        seeds().forEach(seed -> {
            Trial trial = new Trial(seed);
            trial.time = NOW - 2000 * DAY;
            List<Long> flinksWatermarks = new ArrayList<>();
            for (int i = 0; i < 400; i++) {
                boolean sparse = i / 50 % 2 == seed % 2;
                trial.time += sparse ? trial.random.nextLong(2 * DAY) : trial.random.nextLong(SECOND);
                // The slow clock is stuck, or ticks from 1970. Every other stream starts with it.
                trial.sendToBoth(i % 3 == seed % 3 ? i * SECOND * (seed / 3 % 2) : trial.time);
                flinksWatermarks.add(trial.flink.watermark());
                if (i >= mostRecordsOfDelay) {
                    assertThat(trial.ours.watermark())
                            .as("seed %d, record %d", seed, i)
                            .isGreaterThanOrEqualTo(flinksWatermarks.get(i - mostRecordsOfDelay));
                }
            }
        });
    }
}
