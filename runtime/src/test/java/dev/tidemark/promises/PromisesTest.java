package dev.tidemark.promises;

import static dev.tidemark.promises.Scenario.Twist.ALIGNMENT;
import static dev.tidemark.promises.Scenario.Twist.OUTAGES;
import static dev.tidemark.promises.Scenario.Twist.PUNCTUATED;
import static dev.tidemark.promises.Scenario.Twist.SHORT_SPLITS;
import static dev.tidemark.testing.Times.SECOND;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.promises.Scenario.Twist;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The promises in docs/outlier-guard.md. For the figures on that page, run it with {@code -Dguard.seeds=1000}. */
public class PromisesTest {
    private static final int SEEDS = Integer.getInteger("guard.seeds", 25);
    private static final List<Outcome> OUTCOMES = new ArrayList<>();

    @BeforeAll
    @Timeout(value = 30, unit = TimeUnit.MINUTES)
    static void runEveryKindOfSubtask() {
        List<Scenario> scenarios = new ArrayList<>();
        for (Twist twist : Twist.values()) {
            IntStream.range(0, SEEDS).forEach(seed -> {
                scenarios.add(new Scenario(seed, Fault.NONE, twist, true));
                for (Fault fault : Fault.values()) {
                    scenarios.add(new Scenario(seed, fault, twist, fault == Fault.MOSTLY_FUTURE));
                }
            });
        }
        OUTCOMES.addAll(scenarios.parallelStream().map(SourceReader::run).toList());
    }

    private static List<Outcome> where(Predicate<Scenario> applies, Twist... except) {
        return OUTCOMES.stream()
                .filter(each -> applies.test(each.scenario) && !List.of(except).contains(each.scenario.twist))
                .toList();
    }

    private static Predicate<Scenario> has(Fault... faults) {
        return scenario -> List.of(faults).contains(scenario.fault);
    }

    private static void assertNone(List<Outcome> outcomes, Predicate<Outcome> breaksPromise) {
        assertThat(outcomes).hasSizeGreaterThanOrEqualTo(SEEDS);
        assertThat(outcomes.stream().filter(breaksPromise).limit(10))
                .as("of %d subtasks", outcomes.size())
                .isEmpty();
    }

    @Test
    void theWatermarkIsNeverAheadOfFlinks() {
        assertNone(OUTCOMES, each -> each.wasAboveFlink);
    }

    /** With Flink's own strategy, a subtask whose splits have all ended never goes idle. */
    @Test
    void theSubtaskIsNeverIdleWhereFlinksIsNot() {
        assertNone(where(any -> true, SHORT_SPLITS), each -> each.wasIdleWhileFlinkWasNot);
    }

    @Test
    void liveDataIsNotDelayedAndNothingIsHeld() {
        List<Outcome> live =
                where(has(Fault.NONE)).stream().filter(each -> each.wasAllLive).toList();

        assertThat(live).hasSizeGreaterThan(5 * SEEDS);
        assertNone(live, each -> each.wasBehindFlink || each.longestHeld > 0);
    }

    @Test
    void aBacklogIsDelayedByAMinuteAndTwoTicksAtMost() {
        assertNone(
                where(has(Fault.NONE)), each -> each.longestDelay > each.aMinuteAndTwoTicks() || !each.hasCaughtUp());
    }

    @Test
    void aBacklogIsUsuallyDelayedByTwoSecondsAtMost() {
        long[] delays = where(has(Fault.NONE).and(each -> !each.isLive && each.twist == Twist.NONE)).stream()
                .mapToLong(each -> each.longestDelay)
                .sorted()
                .toArray();
        System.out.printf("Backlogs: the longest delay is %d ms in the median%n", delays[delays.length / 2]);

        assertThat(delays[delays.length / 2]).isBetween(1L, 2 * SECOND);
    }

    @Test
    void theWatermarkIsNeverBeyondTheClock() {
        assertNone(where(any -> true, PUNCTUATED), each -> each.wasBeyondClock);
    }

    /** A producer that is an hour fast and has outages does not send future times throughout. */
    @Test
    void aSplitWithOnlyFutureTimesFollowsTheClock() {
        assertNone(where(has(Fault.SPLIT_AHEAD), OUTAGES), each -> each.longestDelay > each.aMinuteAndTwoTicks());
    }

    /**
     * The few that lose records meet one of the promise's exceptions: their split is not read for a while just after a
     * wrong time. Outages are made of that exception, and punctuated watermarks take errors of minutes at once.
     */
    @Test
    void timesThatAreAheadSeldomMakeOtherRecordsLate() {
        Predicate<Scenario> someAhead = has(Fault.ONE_AHEAD, Fault.SHARE_AHEAD, Fault.RUNS_AHEAD);
        for (Twist twist : Twist.values()) {
            List<Outcome> outcomes = where(someAhead.and(each -> each.twist == twist));
            long ours = losing(outcomes).count();
            long flinks = outcomes.stream().filter(each -> each.lostByFlink > 0).count();
            System.out.printf("%s: %d of %d lose records, and %d in Flink%n", twist, ours, outcomes.size(), flinks);

            assertThat(ours).as("%s", twist).isLessThan(flinks / 4);
        }
        List<Outcome> outcomes = where(someAhead, OUTAGES, PUNCTUATED);
        assertThat(losing(outcomes)).hasSizeLessThanOrEqualTo(outcomes.size() / 150);
    }

    private static Stream<Outcome> losing(List<Outcome> outcomes) {
        return outcomes.stream().filter(each -> each.lostByTidemark > 0);
    }

    /** An outage or a pause makes a run last longer than the 20 s that are promised. */
    @Test
    void anyShareOfTimesFarBeyondTheClockIsSafe() {
        List<Outcome> outcomes = where(has(Fault.MOSTLY_FUTURE), OUTAGES, ALIGNMENT);

        assertThat(outcomes.stream().filter(each -> each.lostByFlink > 0)).hasSizeGreaterThan(outcomes.size() / 2);
        assertNone(outcomes, each -> each.lostByTidemark > 0);
    }

    @Test
    void timesInThePastDoNotStopIt() {
        assertNone(
                where(has(Fault.STRAGGLERS, Fault.RUNS_BEHIND)),
                each -> each.longestDelayWhileReading > each.aMinuteAndTwoTicks());
    }

    /** Between two ticks, a generator cannot know how far punctuated watermarks have moved the subtask. */
    @Test
    void everyRecordBehindTheWatermarkIsCounted() {
        assertNone(where(any -> true, PUNCTUATED), each -> each.uncountedLate > 0);
    }
}
