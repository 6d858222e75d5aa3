package dev.tidemark.internal.watermark;

import static dev.tidemark.testing.Times.DAY;
import static dev.tidemark.testing.Times.HOUR;
import static dev.tidemark.testing.Times.MINUTE;
import static dev.tidemark.testing.Times.NOW;
import static dev.tidemark.testing.Times.PAST;
import static dev.tidemark.testing.Times.SECOND;
import static dev.tidemark.testing.Times.flinks;
import static dev.tidemark.testing.Times.lagging;
import static dev.tidemark.testing.Times.oneWord;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.EventTimeStrategy;
import dev.tidemark.OnLate;
import dev.tidemark.internal.report.Vocabulary;
import dev.tidemark.internal.strategy.StrategyAccess;
import dev.tidemark.testing.Split;
import java.time.Duration;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Devices with wrong clocks among right ones, beside Flink's own strategy. */
class WrongClocksTest {
    private static final long LAG = 5 * SECOND;
    private static final long YEAR = 365 * DAY;

    private final SplittableRandom random = new SplittableRandom(1);
    private TwoJobs jobs = withLag(LAG);

    private static TwoJobs withLag(long lag) {
        return new TwoJobs(1, oneWord(lag).withOnLate(OnLate.IGNORE), flinks(lag));
    }

    private void assertOnlyFlinkLoses() {
        assertThat(jobs.flink.late).isPositive();
        assertThat(jobs.ours.late).isZero();
    }

    /** One record in twenty is from a device that is between a second and ten minutes fast. */
    private void sendFromFleet(long time) {
        if (random.nextInt(20) == 0) {
            jobs.wrong(0, time + (long) (SECOND * Math.pow(600, random.nextDouble())));
        } else {
            jobs.right(0, time);
        }
    }

    /** The split has no other records meanwhile. */
    private void sendStrays(int split, long millis, long every, long error) {
        for (long end = jobs.now() + millis; jobs.now() < end; ) {
            jobs.wrong(split, jobs.now() + error).pass(every);
        }
    }

    @Test
    void aCatchUpOfTenMinutes() {
        for (long time = NOW - 10 * MINUTE; time < jobs.now(); time += 2) {
            sendFromFleet(time);
            jobs.pass(time % 100 == 0 ? 1 : 0);
        }

        assertOnlyFlinkLoses();
        assertThat(jobs.pass(200).ours.watermark()).isGreaterThan(jobs.now() - LAG - SECOND);
    }

    @Test
    void aFeedThatIsNinetySecondsBehind() {
        jobs = withLag(30 * SECOND);
        while (jobs.now() < NOW + 130 * SECOND) {
            sendFromFleet(jobs.now() - 90 * SECOND);
            jobs.pass(5);
        }

        assertOnlyFlinkLoses();
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 11, 20, 28, 37, 49})
    void oneDeviceIsThirtySecondsFastInAFeedThatIsFurtherBehind(int phase) {
        for (int i = 0; i < 650; i++) {
            if (i % 50 == phase) {
                jobs.wrong(0, jobs.now() - 15 * SECOND);
            }
            jobs.right(0, jobs.now() - 45 * SECOND).pass(200);
        }

        assertOnlyFlinkLoses();
    }

    @Test
    void aFastDevicePassesForThePresentInADelayedFeed() {
        jobs.feed(0, MINUTE, SECOND, now -> now - 45 * SECOND).wrong(0, jobs.now() + 5 * MINUTE);
        jobs.feed(0, 10 * SECOND, SECOND, now -> now - 45 * SECOND);
        jobs.wrong(0, jobs.now()).pass(SECOND).feed(0, MINUTE, SECOND, now -> now - 45 * SECOND);

        assertOnlyFlinkLoses();
    }

    @ParameterizedTest
    @ValueSource(longs = {90 * SECOND, HOUR})
    void aBrokenDeviceGoesOnThroughAGatewaysOutage(long outage) {
        jobs.feed(0, 20 * SECOND, 100, now -> now);
        long from = jobs.now();
        sendStrays(0, outage, 5 * SECOND, YEAR);
        for (long time = from; time < jobs.now(); time += 100) {
            jobs.right(0, time);
        }

        assertOnlyFlinkLoses();
    }

    @Test
    void alsoInAFeedThatIsHoursBehindWhereTheClockCannotSpeakAgainstIt() {
        for (int i = 0; i < 12; i++) {
            jobs.feed(0, 5 * SECOND, 20, now -> now - 3 * HOUR).wrong(0, jobs.now() - HOUR);
        }
        long from = jobs.now();
        sendStrays(0, 4 * MINUTE, 5 * SECOND, -HOUR);
        jobs.right(0, from - 3 * HOUR);

        assertOnlyFlinkLoses();
    }

    @Test
    void oneOfTheFirstRecordsOfAFeedThatIsAheadIsWrongAndAPauseFollows() {
        jobs.feed(0, 5 * SECOND, SECOND, now -> now + HOUR)
                .wrong(0, NOW + 8 * HOUR)
                .pass(3 * SECOND);
        jobs.feed(0, MINUTE, SECOND, now -> now + HOUR);

        assertOnlyFlinkLoses();
    }

    @Test
    void theFirstRecordIsAYearAheadAndADelayedFeedFollowsASilence() {
        jobs.wrong(0, NOW + YEAR).pass(30 * SECOND).feed(0, 10 * SECOND, 100, now -> now - 15 * MINUTE);

        assertOnlyFlinkLoses();
    }

    @ParameterizedTest
    @ValueSource(longs = {5 * SECOND, 10 * MINUTE})
    void oneDeviceIsHoursFastInTheNightOfALiveFeed(long every) {
        jobs.feed(0, 10 * MINUTE, 100, now -> now);
        sendStrays(0, 8 * HOUR, every, 7 * HOUR);
        jobs.feed(0, MINUTE, 100, now -> now);

        assertOnlyFlinkLoses();
        assertThat(jobs.ours.watermark()).isGreaterThan(jobs.now() - LAG - SECOND);
    }

    @Test
    void aJobWithADeclaredTimeStartsInThatNight() {
        jobs = new TwoJobs(1, lagging(LAG), flinks(LAG));
        sendStrays(0, 4 * HOUR, MINUTE, 7 * HOUR);
        jobs.feed(0, MINUTE, 100, now -> now);

        assertOnlyFlinkLoses();
    }

    @Test
    void withIdlenessSuchAPartitionDoesNotHoldTheOthersAllNight() {
        Duration idleness = Duration.ofSeconds(30);
        jobs = new TwoJobs(2, oneWord(LAG).withIdleness(idleness), flinks(LAG).withIdleness(idleness));
        for (long passed = 0; passed < 10 * MINUTE; passed += 100) {
            if (passed < MINUTE) {
                jobs.right(1, jobs.now());
            } else if (passed % (5 * SECOND) == 0) {
                jobs.wrong(1, jobs.now() + 7 * HOUR);
            }
            jobs.right(0, jobs.now()).pass(100);
        }

        assertThat(jobs.ours.watermark()).isEqualTo(jobs.flink.watermark());
    }

    @ParameterizedTest
    @CsvSource({"100, true", "100, false", "60000, true", "3600000, true", "3600000, false"})
    void aPartitionWhoseOnlyProducerIsAnHourFastDoesNotHoldTheJobAfterABacklog(long every, boolean isDeclared) {
        jobs = new TwoJobs(2, isDeclared ? lagging(LAG) : oneWord(LAG), flinks(LAG));
        for (long time = NOW - Math.max(2 * HOUR, 50 * every); time <= NOW; time += every) {
            jobs.wrong(1, time + HOUR);
        }
        for (long passed = 100; passed < 3 * HOUR; passed += 100) {
            if (passed % every == 0) {
                jobs.wrong(1, jobs.now() + HOUR);
            }
            jobs.right(0, jobs.now()).pass(100);
            if (passed > 30 * SECOND && passed % SECOND == 0) {
                assertThat(jobs.ours.watermark()).as("after %d ms", passed).isGreaterThan(jobs.now() - MINUTE);
            }
        }
        assertThat(jobs.ours.late).isZero();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 50})
    void aBatchEndsOnWrongTimesAndBackpressureHoldsItForMinutes(int wrong) {
        jobs.feed(0, SECOND, 1, now -> PAST + 100 * (now - NOW));
        for (int i = 0; i < wrong; i++) {
            jobs.wrong(0, PAST + DAY + i);
        }
        jobs.backpressure(10 * MINUTE).right(0, PAST + 100 * SECOND);

        assertOnlyFlinkLoses();
    }

    @Test
    void aDeviceWithAWrongClockUploadsABatchIntoALiveFeed() {
        jobs.feed(0, MINUTE, 100, now -> now);
        for (int i = 0; i < 5000; i++) {
            jobs.wrong(0, jobs.now() + 3 * HOUR + i).pass(i % 10 == 0 ? 1 : 0);
        }
        jobs.feed(0, MINUTE, 100, now -> now);

        assertOnlyFlinkLoses();
    }

    @Test
    void inTheBacklogOfAChangelogOnlyTheClockSpeaksAgainstATime() {
        Split split = Split.of(StrategyAccess.watching("ts", new Vocabulary(), true));

        assertThat(split.send(PAST, PAST + DAY, PAST, PAST, NOW + HOUR)
                        .pass(MINUTE)
                        .watermark())
                .isEqualTo(PAST + DAY - 1);
    }

    /** Without it, the guard cannot tell them from a feed that is ahead. */
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aMaxAheadOfAMinuteKeepsASplitsFirstRecordsFromCountingHoursAhead(boolean hasIt) {
        EventTimeStrategy<Long> strategy = oneWord(LAG).withOnLate(OnLate.IGNORE);
        jobs = new TwoJobs(1, hasIt ? strategy.withMaxAhead(Duration.ofMinutes(1)) : strategy, flinks(LAG));
        sendStrays(0, 3 * SECOND, SECOND, 7 * HOUR);
        jobs.feed(0, MINUTE, 100, now -> now);

        assertThat(jobs.ours.late).isEqualTo(hasIt ? 0 : jobs.flink.late);
    }
}
