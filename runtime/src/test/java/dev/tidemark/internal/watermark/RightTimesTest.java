package dev.tidemark.internal.watermark;

import static dev.tidemark.testing.Times.HOUR;
import static dev.tidemark.testing.Times.MINUTE;
import static dev.tidemark.testing.Times.NONE;
import static dev.tidemark.testing.Times.PAST;
import static dev.tidemark.testing.Times.SECOND;
import static dev.tidemark.testing.Times.flinks;
import static dev.tidemark.testing.Times.lagging;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.OnLate;
import dev.tidemark.testing.Shuffle;
import dev.tidemark.testing.Split;
import dev.tidemark.testing.Subtask;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Streams with right times, on which a guard that waits does harm. A window must see what it would under Flink's. */
class RightTimesTest {
    private long lag = 5 * SECOND;
    private long idleness;

    /** Returns how many records were late under both. */
    private long assertSameAsFlink(int subtasks, Consumer<Job> script) {
        Job ours = new Job(subtasks, lagging(lag).withOnLate(OnLate.IGNORE));
        Job flink = new Job(subtasks, flinks(lag));
        script.accept(ours);
        script.accept(flink);

        assertThat(ours.watermarks).isEqualTo(flink.watermarks).anyMatch(watermark -> watermark != NONE);
        assertThat(ours.late).isEqualTo(flink.late);
        return flink.late;
    }

    @Test
    void twoIdleSubtasksComeBackAfterARealGapTheSlowerOneFirst() {
        lag = 2 * SECOND;
        idleness = 5 * SECOND;
        long late = assertSameAsFlink(2, job -> {
            job.send(0, PAST, 10, 200).send(1, PAST, 10, 200).pass(10 * SECOND);
            for (int batch = 0; batch < 10; batch++) {
                long start = PAST + 10 * MINUTE + batch * 3L * SECOND;
                job.send(0, start, 10, 200).pass(400);
                job.send(1, start + MINUTE, 10, 200).pass(2600);
            }
        });

        assertThat(late).isZero();
    }

    @Test
    void oneOfTwoSubtasksOfADelayedFeedWakesAndSendsABatchEveryEightSeconds() {
        idleness = 10 * SECOND;
        long late = assertSameAsFlink(2, job -> {
            for (int second = 0; second < 90; second++) {
                long time = job.now() - MINUTE;
                job.send(0, time - SECOND, 10, 100);
                if (second == 0 || (second >= 32 && second % 8 == 0)) {
                    job.send(1, time - (second > 32 ? 8 * SECOND : 0), 100, second > 32 ? 80 : 1);
                }
                job.pass(SECOND);
            }
        });

        assertThat(late).isZero();
    }

    @Test
    void twoIdleSubtasksFlushAfterAnOutageAndOneIsSparse() {
        idleness = 5 * SECOND;
        assertSameAsFlink(2, job -> {
            for (int i = 0; i < 10; i++) {
                job.send(0, job.now(), 100, 1).send(1, job.now(), 100, 1).pass(3 * SECOND);
            }
            long from = job.now();
            job.pass(5 * MINUTE);
            for (int i = 0; i < 100; i++) {
                job.send(0, from + i * 3L * SECOND, 100, 30)
                        .send(1, from + i * 3L * SECOND, 0, 1)
                        .pass(50);
            }
        });
    }

    @Test
    void aSubtaskWakesWithTwoOldRecordsAndIsLiveAMomentLater() {
        idleness = 5 * SECOND;
        assertSameAsFlink(2, job -> {
            job.send(0, job.now(), 1, 20).send(1, job.now(), 1, 20).pass(5 * MINUTE);
            job.send(1, job.now() - 2 * MINUTE, 100, 2).pass(400);
            for (int i = 0; i < 50; i++) {
                job.send(1, job.now(), 0, 1).send(0, job.now(), 0, 1).pass(400);
            }
        });
    }

    @Test
    void oneSplitIsReadInHalfASecondAndReleased() {
        idleness = SECOND;
        assertSameAsFlink(1, job -> {
            for (int second = 0; second < 9; second++) {
                job.send(0, PAST + second * 10L * SECOND, 1000, 10).pass(50);
            }
            job.close(0).pass(2 * SECOND);
        });
    }

    @Test
    void aTestOfLateDataSendsRecordsHalfASecondApart() {
        lag = 0;
        long late = assertSameAsFlink(1, job -> {
            for (long second : new long[] {1, 2, 15, 3, 16, 30}) {
                job.send(0, second * SECOND, 0, 1).pass(500);
            }
        });

        assertThat(late).isOne();
    }

    @ParameterizedTest
    @CsvSource({"3000, 4000", "3600000, 200", "86400000, 3"})
    void aFastBackfillIsSparse(long spacing, int recordsPerTick) {
        lag = SECOND;
        assertSameAsFlink(1, job -> {
            for (int tick = 0; tick < 20; tick++) {
                job.send(0, PAST + tick * spacing * recordsPerTick, spacing, recordsPerTick)
                        .pass(Subtask.TICK);
            }
        });
    }

    @ParameterizedTest
    @ValueSource(longs = {0, 150, 400})
    void smallFilesAreReadInTurn(long eachTakes) {
        idleness = 2 * SECOND;
        assertSameAsFlink(1, job -> {
            for (int file = 0; file < 12; file++) {
                job.send(file, PAST + file * HOUR, SECOND, file + 1).pass(file == 5 ? 200 : eachTakes);
                job.close(file).pass(file % 3 * SECOND);
            }
        });
    }

    /** As with {@code assignTimestampsAndWatermarks} after a source, whose partitions take turns. */
    @Test
    void partitionsAreMergedWithinTheLag() {
        lag = MINUTE;
        long late = assertSameAsFlink(1, job -> {
            for (int batch = 0; batch < 200; batch++) {
                job.send(0, PAST + batch / 4 * 50L * SECOND, 100, 500).pass(70);
            }
        });

        assertThat(late).isZero();
    }

    @Test
    void theHighestTimeComesFirst() {
        lag = HOUR;
        assertSameAsFlink(1, job -> job.send(0, PAST, -SECOND, 3000).pass(SECOND));
    }

    @Test
    void liveRecordsComeAtRandomWithQuietNights() {
        assertSameAsFlink(2, job -> {
            SplittableRandom random = new SplittableRandom(1);
            for (int i = 0; i < 600; i++) {
                job.send(random.nextInt(3), job.now() - random.nextLong(1500), 0, 1);
                job.pass(i % 200 == 199 ? 3 * HOUR : (long) (5 * SECOND * random.nextExponential()));
            }
        });
    }

    @Test
    void oneSplitNeverHasARecord() {
        idleness = 3 * SECOND;
        assertSameAsFlink(3, job -> {
            job.send(1, PAST, 0, 0);
            for (int second = 0; second < 20; second++) {
                job.send(0, PAST + second * SECOND, 10, second % 10 < 5 ? 100 : 0)
                        .pass(SECOND);
            }
        });
    }

    /** A source with numbered splits, and what a window after it sees. */
    private final class Job {
        final List<Long> watermarks = new ArrayList<>();
        long late;

        private final Shuffle shuffle;
        private final Split[] splits = new Split[12];

        Job(int subtasks, WatermarkStrategy<Long> strategy) {
            shuffle = new Shuffle(
                    subtasks, idleness == 0 ? strategy : strategy.withIdleness(Duration.ofMillis(idleness)));
        }

        long now() {
            return shuffle.now();
        }

        Job send(int split, long from, long spacing, int records) {
            if (splits[split] == null) {
                splits[split] =
                        shuffle.subtask(split % shuffle.subtasks().size()).open();
            }
            for (int i = 0; i < records; i++) {
                late += from + i * spacing <= shuffle.watermark() ? 1 : 0;
                splits[split].send(from + i * spacing);
            }
            return this;
        }

        Job close(int split) {
            splits[split].subtask().close(splits[split]);
            return this;
        }

        Job pass(long millis) {
            for (long left = millis; left > 0; left -= Subtask.TICK) {
                watermarks.add(shuffle.pass(Math.min(left, Subtask.TICK)).watermark());
            }
            return this;
        }
    }
}
