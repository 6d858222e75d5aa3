package dev.tidemark.promises;

import static dev.tidemark.promises.Scenario.Twist.ALIGNMENT;
import static dev.tidemark.promises.Scenario.Twist.PUNCTUATED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.promises.Scenario.Feed;
import dev.tidemark.promises.Scenario.Twist;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The promises in docs/outlier-guard.md. For the figures on that page, run it with {@code -Dguard.seeds=200}. */
public class PromisesTest {
    private static final int SEEDS = Integer.getInteger("guard.seeds", 40);
    private static final List<Outcome> OUTCOMES = new ArrayList<>();

    private static final Predicate<Scenario> RIGHT = has(Fault.NONE);
    private static final Predicate<Scenario> SOME_AHEAD = has(Fault.ONE_AHEAD, Fault.SHARE_AHEAD, Fault.RUNS_AHEAD);

    /** Each seed has a plain source of every kind, and one with a twist. */
    @BeforeAll
    @Timeout(value = 30, unit = TimeUnit.MINUTES)
    static void runEveryKindOfSource() {
        List<Twist> twists = List.of(Twist.values()).subList(1, Twist.values().length - 1);
        List<Scenario> scenarios = new ArrayList<>();
        for (int seed = 0; seed < SEEDS; seed++) {
            for (Fault fault : Fault.values()) {
                for (Feed feed : fault.feeds()) {
                    scenarios.add(new Scenario(seed, fault, feed, Twist.NONE));
                    if (seed % twists.size() == 0) {
                        scenarios.add(new Scenario(seed, fault, feed, Twist.CLOCKS_DIFFER));
                    }
                    Twist twist = twists.get(seed % twists.size());
                    // Punctuated watermarks wait for the clock.
                    if (feed != Feed.AHEAD || twist != PUNCTUATED) {
                        scenarios.add(new Scenario(seed, fault, feed, twist));
                    }
                }
            }
        }
        OUTCOMES.addAll(scenarios.parallelStream().map(SourceReader::run).toList());
    }

    private static List<Outcome> where(Predicate<Scenario> applies, Twist... except) {
        List<Outcome> outcomes = OUTCOMES.stream()
                .filter(each -> applies.test(each.scenario) && !List.of(except).contains(each.scenario.twist))
                .toList();
        assertThat(outcomes).hasSizeGreaterThanOrEqualTo(SEEDS / 2);
        return outcomes;
    }

    private static Predicate<Scenario> has(Fault... faults) {
        return scenario -> List.of(faults).contains(scenario.fault);
    }

    /** Prints how many break a promise, which may be a share of them, give or take the luck of few seeds. */
    private static void assertAtMost(double share, List<Outcome> outcomes, String what, Predicate<Outcome> breaks) {
        List<Outcome> broken = outcomes.stream().filter(breaks).toList();
        System.out.printf("%d of %d %s%n", broken.size(), outcomes.size(), what);
        double expected = share * outcomes.size();
        assertThat(broken).as(what).hasSizeLessThanOrEqualTo((int) (expected + 2 * Math.sqrt(expected)));
    }

    @Test
    void withRightTimesAndNoLeapTheWatermarkIsFlinksAtEveryTick() {
        assertAtMost(
                0,
                where(RIGHT.and(each -> !each.hasLeaps() && !each.endsOnFirstRecordsAhead()), PUNCTUATED),
                "without a leap differ",
                each -> each.differedFromFlink || each.longestHeld > 0);
    }

    @Test
    void underASixthOfTheSourcesDifferAtAllAndNoneTrailsByOverFortySeconds() {
        List<Outcome> outcomes = where(RIGHT, PUNCTUATED);

        assertAtMost(0.16, outcomes, "with right times differ", each -> each.differedFromFlink);
        assertAtMost(
                0,
                where(RIGHT.and(each -> !each.isBeyondClock()), PUNCTUATED),
                "with right times trail",
                Outcome::trails);
    }

    /** Their first two records wait for the third. */
    @Test
    void butOneInTwentyFiveThatAreBeyondTheClockDoes() {
        assertAtMost(
                0.04,
                where(RIGHT.and(Scenario::isBeyondClock)),
                "beyond the clock with right times trail",
                Outcome::trails);
    }

    @Test
    void withRightTimesNoRecordIsLateThatFlinkKeeps() {
        assertAtMost(0, where(RIGHT), "with right times lose records", each -> each.lostByTidemark > 0);
    }

    /** Those that lose records meet one of the promise's exceptions. */
    @ParameterizedTest
    @CsvSource({"LIVE, 0", "BACKLOG, 0.002", "DELAYED, 0.11", "AHEAD, 0.11"})
    void timesThatLeapAheadMakeAnotherRecordLateInAtMostThisShareOfSources(Feed feed, double share) {
        List<Outcome> outcomes = where(SOME_AHEAD.and(each -> each.feed == feed && each.twist == Twist.NONE));
        long flinks = outcomes.stream().filter(each -> each.lostByFlink > 0).count();

        assertThat(flinks).isGreaterThan(outcomes.size() / 2);
        assertAtMost(
                share, outcomes, feed + " lose records, and " + flinks + " in Flink", each -> each.lostByTidemark > 0);
    }

    @ParameterizedTest
    @CsvSource({
        "SHORT_SPLITS, 0.05",
        "ALIGNMENT, 0.05",
        "RESTORES, 0.05",
        "ANY_INTERVAL, 0.02",
        "PUNCTUATED, 0.15",
        "CLOCKS_DIFFER, 0.05"
    })
    void andInThisShareOfThoseWithATwist(Twist twist, double share) {
        List<Outcome> outcomes =
                where(SOME_AHEAD.and(each -> each.feed != Feed.AHEAD).and(each -> each.twist == twist));
        long flinks = outcomes.stream().filter(each -> each.lostByFlink > 0).count();

        assertAtMost(
                share, outcomes, twist + " lose records, and " + flinks + " in Flink", each -> each.lostByTidemark > 0);
    }

    @Test
    void andInASeventhOfTheFeedsThatAreAheadAndHaveATwist() {
        assertAtMost(
                0.14,
                where(SOME_AHEAD.and(each -> each.feed == Feed.AHEAD), Twist.NONE),
                "ahead with a twist lose records",
                each -> each.lostByTidemark > 0);
    }

    /** A pause for alignment makes a run last longer than the 20 s that are promised. */
    @Test
    void anyShareOfTimesFarBeyondTheClockIsSafe() {
        List<Outcome> outcomes = where(has(Fault.MOSTLY_FUTURE), ALIGNMENT);

        assertThat(outcomes.stream().filter(each -> each.lostByFlink > 0)).hasSizeGreaterThan(outcomes.size() / 2);
        assertAtMost(0, outcomes, "mostly in the future lose records", each -> each.lostByTidemark > 0);
    }

    @Test
    void theWatermarkIsNeverOverMaxAheadBeyondTheClock() {
        assertAtMost(0, where(any -> true, PUNCTUATED), "pass maxAhead", each -> each.wasBeyondMaxAhead);
    }

    /** Each restore and each new split starts the wait again. */
    @Test
    void aSplitWithOnlyFutureTimesMovesWithTheClock() {
        assertAtMost(
                0,
                where(has(Fault.SPLIT_AHEAD), Twist.RESTORES, Twist.SHORT_SPLITS),
                "with a fast producer stand still",
                Outcome::trails);
    }

    @Test
    void timesInThePastHoldItForOverAMinuteInThreeOfTwoThousandSources() {
        assertAtMost(
                0.0015,
                where(has(Fault.STRAGGLERS, Fault.RUNS_BEHIND)),
                "with times in the past trail",
                each -> each.isOver(60, each.longestDelayWhileReading));
    }

    /** Between two ticks, a generator cannot know how far punctuated watermarks have moved the subtask. */
    @Test
    void everyRecordBehindItsSubtasksWatermarkIsCounted() {
        assertAtMost(0, where(any -> true, PUNCTUATED), "miss a late record", each -> each.uncountedLate > 0);
    }
}
