package dev.tidemark.internal.watermark;

import static dev.tidemark.testing.Times.DAY;
import static dev.tidemark.testing.Times.HOUR;
import static dev.tidemark.testing.Times.MINUTE;
import static dev.tidemark.testing.Times.NONE;
import static dev.tidemark.testing.Times.NOW;
import static dev.tidemark.testing.Times.SECOND;
import static dev.tidemark.testing.Times.flinks;
import static dev.tidemark.testing.Times.lagging;
import static dev.tidemark.testing.Times.oneWord;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.testing.Log;
import java.time.Duration;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Right times that are ahead of the machine's clock, beside Flink's own strategy. */
class AheadOfTheClockTest {
    private static final long LAG = 5 * SECOND;

    @RegisterExtension
    final Log log = new Log();

    private TwoJobs jobs = new TwoJobs(1, oneWord(LAG), flinks(LAG));

    private void withTwoSubtasksAndIdleness(long seconds) {
        Duration idleness = Duration.ofSeconds(seconds);
        jobs = new TwoJobs(2, oneWord(LAG).withIdleness(idleness), flinks(LAG).withIdleness(idleness)).open(0, 1);
    }

    private void assertEndsAsFlink() {
        assertThat(jobs.ours.watermark()).isEqualTo(jobs.flink.watermark()).isNotEqualTo(NONE);
        assertThat(jobs.ours.late).isEqualTo(jobs.flink.late);
    }

    @ParameterizedTest
    @ValueSource(longs = {30 * SECOND, 2 * MINUTE, 8 * HOUR})
    void aFeedIsFollowedWithOneWarningAboutItsZone(long ahead) {
        jobs.feed(0, 200, 50, now -> now + ahead).feed(0, 10 * MINUTE, 100, now -> now + ahead);

        assertThat(jobs.unequalTicks).isZero();
        assertThat(log.lines()).singleElement().asString().contains("ahead of this machine's clock", "Check zone");
    }

    @Test
    void soIsADeclaredOneWithinAMinuteOrWithinItsMaxAhead() {
        jobs = new TwoJobs(1, lagging(LAG), flinks(LAG)).feed(0, MINUTE, 50, now -> now + 59 * SECOND);
        assertThat(jobs.unequalTicks).isZero();

        jobs = new TwoJobs(1, lagging(LAG).withMaxAhead(Duration.ofDays(30)), flinks(LAG));
        assertThat(jobs.feed(0, MINUTE, 50, now -> now + 29 * DAY).unequalTicks).isZero();
    }

    @ParameterizedTest
    @CsvSource({"true, 2, 1 min", "false, 1500, 1 d"})
    void beyondMaxAheadResultsWaitForTheClockAndTheSettingIsNamed(boolean isDeclared, long minutes, String limit) {
        jobs = new TwoJobs(1, isDeclared ? lagging(LAG) : oneWord(LAG), flinks(LAG));
        jobs.feed(0, 100 * SECOND, 100, now -> now + minutes * MINUTE);

        assertThat(jobs.ours.watermark()).isEqualTo(jobs.now() - LAG - 1);
        assertThat(jobs.ours.shuffle.subtask(0).metric("heldMillis")).isBetween(99 * SECOND, 100 * SECOND);
        assertThat(log.lines())
                .anyMatch(line -> line.contains("results wait") && line.contains("maxAhead, which is " + limit));
    }

    @Test
    void timesAreTheEndsOfFiveMinuteIntervals() {
        jobs.feed(0, 200, 50, now -> NOW + 5 * MINUTE);
        jobs.feed(0, 32 * MINUTE, 100, now -> now - now % (5 * MINUTE) + 5 * MINUTE);

        assertEndsAsFlink();
        assertThat(jobs.unequalTicks).isZero();
    }

    @Test
    void aSimulatorStartsNowAndRunsAtTwentyTimesTheSpeed() {
        jobs.feed(0, 10 * MINUTE, 100, now -> NOW + 20 * (now - NOW));

        assertThat(jobs.unequalTicks).isZero();
    }

    @Test
    void aReplayCrossesTheClockInStepsOfOverTheLag() {
        jobs.feed(0, 2 * MINUTE, 200, now -> NOW - HOUR + 100 * (now - NOW));

        assertEndsAsFlink();
    }

    @Test
    void aBacklogCrossesTheClockInANightsGap() {
        for (long time = NOW - 10 * HOUR; time < NOW + 8 * HOUR; time += time == NOW - 2 * HOUR ? 7 * HOUR : SECOND) {
            jobs.right(0, time).pass(time % (10 * SECOND) == 0 ? 1 : 0);
        }
        jobs.feed(0, MINUTE, 100, now -> now + 8 * HOUR);

        assertEndsAsFlink();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aFifthOfTheTimesAreZeroOrInUtc(boolean areZero) {
        SplittableRandom random = new SplittableRandom(1);
        jobs.feed(
                0,
                10 * MINUTE,
                100,
                now -> random.nextInt(5) > 0 ? now + (areZero ? 30 * SECOND : 2 * HOUR) : areZero ? 0 : now);

        assertThat(jobs.flink.watermark() - jobs.ours.watermark()).isBetween(0L, 2 * SECOND);
        assertThat(jobs.ours.late).isLessThanOrEqualTo(jobs.flink.late);
    }

    @ParameterizedTest
    @ValueSource(longs = {100, 8 * SECOND})
    void aPartitionWakesFromIdlenessForTheFirstTime(long every) {
        withTwoSubtasksAndIdleness(10);
        for (long passed = 0; passed < 2 * MINUTE; passed += 100) {
            if (passed > 30 * SECOND && passed % every == 0) {
                jobs.right(1, jobs.now() + 8 * HOUR - (passed < MINUTE ? 4 * SECOND : 0));
            }
            jobs.right(0, jobs.now() + 8 * HOUR).pass(100);
        }

        assertEndsAsFlink();
    }

    @Test
    void oneSubtasksClockIsASecondSlowAndItsPartitionIdlesResumesAndIsHeldUp() {
        withTwoSubtasksAndIdleness(30);
        jobs.ours.shuffle.subtask(1).clock().stepWall(-SECOND);
        for (long passed = 0; passed < 130 * SECOND; passed += 100) {
            for (long back = passed == 105 * SECOND ? 25 * SECOND : 0; back > 0; back -= 100) {
                jobs.right(1, jobs.now() - back);
            }
            if (passed < 20 * SECOND || (passed >= 60 * SECOND && passed < 80 * SECOND) || passed >= 105 * SECOND) {
                jobs.right(1, jobs.now());
            }
            jobs.right(0, jobs.now()).pass(100);
        }

        assertThat(jobs.ours.late).isZero();
        assertThat(jobs.unequalTicks).isZero();
    }

    @ParameterizedTest
    @ValueSource(longs = {-HOUR, -3 * SECOND, 3 * SECOND, HOUR})
    void theMachinesClockIsSetRightInTheMiddleOfAFeed(long step) {
        jobs.feed(0, MINUTE, 100, now -> now).ours.shuffle.subtask(0).clock().stepWall(step);

        assertThat(jobs.feed(0, MINUTE, 100, now -> now).unequalTicks).isZero();
    }

    @Test
    void aSplitWithOneRecordThatIsAheadWaitsFiveMinutesForMore() {
        assertThat(jobs.right(0, NOW + 8 * HOUR).pass(4 * MINUTE).ours.watermark())
                .isEqualTo(NONE);

        jobs.pass(2 * MINUTE);
        assertEndsAsFlink();
    }
}
