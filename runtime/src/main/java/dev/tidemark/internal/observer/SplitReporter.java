package dev.tidemark.internal.observer;

import dev.tidemark.Watermarks;
import dev.tidemark.internal.generator.SplitObserver;
import dev.tidemark.internal.generator.WatermarkSettings;
import dev.tidemark.internal.report.BehindSampler;
import dev.tidemark.internal.watermark.GuardRule;
import dev.tidemark.internal.watermark.GuardView;
import dev.tidemark.internal.watermark.Millis;
import dev.tidemark.internal.watermark.OutlierGuard.Verdict;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The observer of one split in a job. It finds the late records and the outliers, and measures disorder. */
public final class SplitReporter<T> implements SplitObserver<T>, OutlierListener<T> {
    /** Clocks that differ by less deserve no warning. */
    private static final long NOTABLE_LEAD = 10_000;

    /** Synchronized clocks differ by less. */
    private static final long SKEW = 1000;

    private final WatermarkSettings<T> settings;
    private final GuardView guard;
    private final GuardRule rule;
    private final SubtaskReporter subtask;
    private final @Nullable OutlierListener<T> listener;
    private final BehindSampler sampler;
    private final LateRecords<T> lateRecords;
    private final OutlierFinder<T> finder;
    private final SplitStatus status;
    private final boolean isFirst;

    /** Whether an ordinary record can be neither late nor an outlier. */
    private boolean isCalm;

    private int samplePeriod = 1;

    private boolean isSplit;
    private boolean wasDoubted;

    /** Whoever turns the guard off for times that are all in the future need not hear of each. */
    private boolean isSimulated;

    public SplitReporter(
            WatermarkSettings<T> settings,
            GuardView guard,
            SubtaskReporter subtask,
            LongSupplier activityClock,
            @Nullable String name,
            @Nullable OutlierListener<T> listener) {
        this.settings = settings;
        this.guard = guard;
        this.rule = guard.rule();
        this.subtask = subtask;
        this.listener = listener;
        this.sampler = subtask.reporter.sampler();
        this.lateRecords = new LateRecords<>(settings, rule, subtask.reporter);
        this.finder = new OutlierFinder<>(rule, this);
        this.status = new SplitStatus(name, activityClock);
        this.isFirst = subtask.join();
        this.isSplit = !isFirst;
    }

    void nameSenderWith(Supplier<@Nullable String> lastOrigin) {
        status.nameSenderWith(lastOrigin);
    }

    @Override
    public void onActivity() {
        subtask.onActivity();
        status.onActivity(subtask);
        if (!isSplit) {
            isSplit = true;
            subtask.forgetTime();
        }
    }

    @Override
    public void onUnusualRecord(T event, long time, Interest interest) {
        if (isCalm && !rule.isLate(time, guard.front())) {
            sampler.countUnusual(Millis.behind(time, guard.front()));
            interest.passOverUpTo(sampler.usual());
        } else {
            onRecord(event, time);
            onVerdict(event, time, Verdict.ADMITTED, interest);
        }
    }

    @Override
    public void onSample(long behind, Interest interest) {
        samplePeriod = sampler.sample(behind, samplePeriod);
        interest.sampleAfter(samplePeriod);
        interest.passOverUpTo(sampler.usual());
    }

    @Override
    public void onRecord(T event, long time) {
        if (isCalm) {
            finder.accept(guard.front());
        }
        long expected = guard.expected();
        if (!lateRecords.check(event, time, expected, status.time(), subtask.time())) {
            lateRecords.checkEarly(
                    event, time, guard.front(), expected == Millis.NONE ? finder.frontOf(time) : Millis.NONE);
        }
        // Records that wait are measured against each other, or a fast replay would seem to be in order.
        long front = Math.max(expected, finder.frontOf(time));
        sampler.count(Millis.behind(time, Math.max(front, status.time())));
    }

    @Override
    public void onVerdict(T event, long time, Verdict verdict, Interest interest) {
        if (isCalm && verdict == Verdict.ADMITTED && time < guard.front() && rule.isLate(time, guard.newest())) {
            return;
        }
        long lead = verdict == Verdict.ADMITTED ? 0 : Millis.behind(guard.clock(), time);
        status.onRecord(time, lead);
        if (verdict == Verdict.FAR_AHEAD) {
            onOutliers(event, time, lead, 1);
        } else {
            finder.onRecord(event, time, guard.newest(), wasDoubted && verdict == Verdict.ADMITTED);
            finder.accept(rule.isOff() ? guard.newest() : guard.expected());
        }
        wasDoubted = verdict == Verdict.DOUBTED;
        // An ordinary record may be late behind a time that silence or other splits have moved, or may follow a leap.
        long passed = Math.max(guard.expected(), Math.max(status.time(), subtask.time()));
        isCalm = !wasDoubted && passed <= guard.front() && finder.isCalmAt(guard.front());
        interest.passOverUpTo(isCalm ? sampler.usual() : Millis.NONE);
    }

    @Override
    public void onAdvance(long from, long to) {
        // A jump that ends at the present is right.
        boolean isPresent = rule.isLive(to, guard.clock()) && Millis.behind(guard.clock(), to) <= SKEW;
        lateRecords.onAdvance(isPresent ? Millis.NONE : from, to);
        if (settings.emission() == Watermarks.PUNCTUATED) {
            subtask.onPunctuated(to);
        }
    }

    @Override
    public void onOutliers(@Nullable T first, long time, long ahead, long records) {
        if (isSimulated && time > guard.clock()) {
            return;
        }
        boolean mayBeDisorder = Millis.behind(guard.clock(), time) <= SKEW && lateRecords.couldBeDisorder(ahead);
        subtask.reporter.onOutliers(
                time, ahead, records, mayBeDisorder, first == null ? null : settings.originOf(first));
        if (listener != null) {
            listener.onOutliers(first, time, ahead, records);
        }
    }

    @Override
    public void onTick(long time, long quietAdvance, boolean isIdle) {
        finder.accept(isCalm ? Math.max(guard.front(), guard.newest()) : guard.newest());
        // The other splits may have moved time on.
        isCalm = false;
        if (isIdle) {
            lateRecords.onIdle();
        } else {
            compareWithClock();
        }
        if (isSplit) {
            status.onTick(subtask.now(), time);
            status.measureHold(isIdle || rule.isOff() ? null : guard, settings.clock);
            subtask.onSplitTicked(status, quietAdvance, isIdle);
        } else {
            subtask.onTimeOfEndedSplits(time, quietAdvance);
        }
        if (isFirst) {
            subtask.endRound(isIdle);
        }
    }

    @Override
    public void onTickAfterEnd() {
        status.measureHold(rule.isOff() ? null : guard, settings.clock);
        if (status.heldFor() > 0) {
            subtask.onSplitTicked(status, 0, false);
        }
    }

    private void compareWithClock() {
        boolean followsClock = guard.leftOut().movesTime();
        long lead = Millis.behind(guard.clock(), guard.newest());
        if (rule.isOff()) {
            isSimulated |= followsClock;
        } else if (followsClock && status.lastSeen() > guard.clock()) {
            subtask.reporter.onFollowingClock(status.lastSeen(), status.lastLead(), status.lastOrigin());
        } else if (lead > NOTABLE_LEAD && settings.emission() == Watermarks.PERIODIC) {
            subtask.reporter.onAheadOfClock(guard.newest(), lead);
        }
    }
}
