package dev.tidemark.internal.watermark;

import static dev.tidemark.testing.Times.DAY;
import static dev.tidemark.testing.Times.HOUR;
import static dev.tidemark.testing.Times.MINUTE;
import static dev.tidemark.testing.Times.NONE;
import static dev.tidemark.testing.Times.PAST;
import static dev.tidemark.testing.Times.SECOND;
import static dev.tidemark.testing.Times.flinks;
import static dev.tidemark.testing.Times.lagging;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.OnLate;
import dev.tidemark.testing.Split;
import dev.tidemark.testing.Subtask;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.LongUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Wrong times that come together with a pause, a delay or a block. Flink's own strategy loses records on each. */
class AwkwardMomentsTest {
    private static final long YEAR = 365 * DAY;

    private long lag = 5 * SECOND;

    private void assertOnlyFlinkLoses(Consumer<Source> script) {
        Source ours = new Source(Split.of(lagging(lag).withOnLate(OnLate.IGNORE)));
        Source flink = new Source(Split.of(flinks(lag)));
        script.accept(ours);
        script.accept(flink);

        assertThat(flink.lost).isPositive();
        assertThat(ours.lost).isZero();
        assertThat(ours.split.pass(6 * MINUTE).watermark()).isGreaterThan(ours.highestRight - lag - MINUTE);
    }

    @Test
    void oneInAFeedThatIsHoursBehindAndHasARecordEveryTwoSeconds() {
        assertOnlyFlinkLoses(source -> {
            for (int i = 1; i <= 43; i++) {
                source.send(source.now() - 3 * HOUR, i == 25 ? 2 * HOUR : 0).pass(2 * SECOND);
            }
        });
    }

    /** A job is slow to start or to restore, so a tick can follow any of a split's first records. */
    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4, 5, 15, 16, 17})
    void oneSoonAfterTheFirstRecordWithATickAfterEach(int wrong) {
        assertOnlyFlinkLoses(source -> {
            for (int i = 1; i <= 100; i++) {
                source.send(PAST + i * SECOND, i == wrong ? 2 * HOUR : 0).pass(200);
            }
        });
    }

    @Test
    void twoInABusyBacklogOfDatesSixMinutesApart() {
        assertOnlyFlinkLoses(source -> {
            for (int i = 0; i < 61_000; i++) {
                source.send(PAST + i / 50_000 * DAY, i == 5000 || i == 41_500 ? 30 * DAY : 0)
                        .pass(10);
            }
        });
    }

    @Test
    void twoStraysInTheLullOfADelayedFeed() {
        assertOnlyFlinkLoses(source -> {
            source.run(1000, 100, 15 * MINUTE, unused -> 0);
            source.pass(MINUTE).send(source.now(), YEAR);
            source.pass(MINUTE).send(source.now(), YEAR);
            source.pass(MINUTE).run(1000, 100, 15 * MINUTE, unused -> 0);
        });
    }

    /** The record before the outage is a wrong one too. */
    @ParameterizedTest
    @ValueSource(doubles = {1, 0})
    void oneInAHundredOfLiveDataBeforeAndAfterAnOutageOrABlock(double activeShare) {
        assertOnlyFlinkLoses(source -> {
            LongUnaryOperator error = i -> i % 100 == 99 ? 10 * MINUTE : 0;
            source.run(2000, 100, 0, error);
            long time = source.now();
            source.split.subtask().pass(30 * MINUTE, activeShare);
            for (int i = 0; time < source.now(); i++, time += 100) {
                source.send(time, error.applyAsLong(i)).pass(1);
            }
            source.run(2000, 100, 0, error);
        });
    }

    @ParameterizedTest
    @CsvSource({"5, 25", "8, 30"})
    void someInABacklogWithSourceTimestampsThatIsBlockedAgainAndAgain(int percent, long seconds) {
        assertOnlyFlinkLoses(source -> {
            SplittableRandom random = new SplittableRandom(1);
            source.hasStamps = true;
            for (int i = 0; i < 100_000; i++) {
                source.send(PAST + i * 100L, random.nextInt(100) < percent ? 2 * HOUR : 0);
                source.split.subtask().backpressure(i % 200 == 199 ? seconds * SECOND : 1);
            }
        });
    }

    @ParameterizedTest
    @CsvSource({"1000, 300", "500, 500"})
    void aBurstFromADeviceThatIsSecondsFastInLiveDataThatIsSlowToArrive(long maxLag, int burst) {
        lag = maxLag;
        assertOnlyFlinkLoses(source ->
                source.run(4000, 10, 3 * SECOND, i -> i >= 1000 && i < 1000 + burst ? 40 * SECOND : 0));
    }

    @Test
    void theRecordBeforeTheLastAheadOfALull() {
        assertOnlyFlinkLoses(source -> {
            for (int i = 0; i < 1000; i++) {
                source.send((source.now() - DAY) / SECOND * SECOND, i == 498 ? 8 * HOUR : 0);
                source.pass(i == 499 ? 10 * MINUTE : 300);
            }
        });
    }

    @Test
    void oneFiveMinutesBeforeAPauseInAFeedWithJitterAndNoLag() {
        lag = 0;
        assertOnlyFlinkLoses(source -> {
            SplittableRandom random = new SplittableRandom(1);
            for (int i = 0; i < 5000; i++) {
                source.send(source.now() - 3 * HOUR - random.nextLong(300), i == 500 ? 2 * HOUR : 0);
                source.pass(i == 3500 ? MINUTE : 100);
            }
        });
    }

    @ParameterizedTest
    @CsvSource({"10, 60000", "3000, 240000"})
    void aTenthOfADenseOrASparseReplay(long spacing, long error) {
        assertOnlyFlinkLoses(source -> {
            SplittableRandom random = new SplittableRandom(1);
            for (int i = 0; i < 100_000; i++) {
                source.send(PAST + i * spacing, random.nextInt(10) == 0 ? error : 0)
                        .pass(i % 5 == 0 ? 1 : 0);
            }
        });
    }

    @Test
    void oneAtTheEndOfEachSmallFile() {
        Subtask subtask = new Subtask(lagging(0));
        for (int i = 0; i < 12; i++) {
            Split file = subtask.open().burst(PAST + i * MINUTE, 50).send(PAST + DAY);
            subtask.close(file.pass(400));

            assertThat(file.late()).isEmpty();
        }

        assertThat(subtask.watermark()).isEqualTo(PAST + 11 * MINUTE + 48);
    }

    /** Counts the right records that are late only because of wrong ones. */
    private final class Source {
        final Split split;
        boolean hasStamps;
        long highestRight = NONE;
        long lost;

        Source(Split split) {
            this.split = split;
        }

        long now() {
            return split.clock().now();
        }

        Source send(long right, long error) {
            if (error == 0) {
                lost += right <= split.watermark() && right + lag >= highestRight ? 1 : 0;
                highestRight = Math.max(highestRight, right);
            }
            split.sendStamped(right + error, hasStamps ? right : NONE);
            return this;
        }

        /** Records at real speed, which are this far behind the clock. */
        void run(int records, long spacing, long delay, LongUnaryOperator error) {
            for (int i = 0; i < records; i++) {
                send(now() - delay, error.applyAsLong(i)).pass(spacing);
            }
        }

        Source pass(long millis) {
            split.pass(millis);
            return this;
        }
    }
}
