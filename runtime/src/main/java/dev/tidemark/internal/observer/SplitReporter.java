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

    /** No record is so far ahead of the front that it passes as usual. */
    private static final long NONE_IS_USUAL = Long.MIN_VALUE;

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

    // An ordinary record that is no further behind the front needs no look, unless it is to be sampled.
    private long usual = NONE_IS_USUAL;
    private int untilSample = 1;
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
    public void onOrdinaryRecord(T event, long time, long behind) {
        if (behind > usual || --untilSample == 0) {
            lookAt(event, time, Math.max(0, behind));
        }
    }

    private void lookAt(T event, long time, long behind) {
        if (usual == NONE_IS_USUAL || behind > rule.maxLag()) {
            onRecord(event, time);
            onVerdict(event, time, Verdict.ADMITTED);
            return;
        }
        if (untilSample == 0) {
            samplePeriod = sampler.sample(behind, samplePeriod);
            untilSample = samplePeriod;
        } else {
            sampler.countUnusual(behind);
        }
        usual = Math.min(sampler.usual(), rule.maxLag());
    }

    @Override
    public void onRecord(T event, long time) {
        if (usual != NONE_IS_USUAL) {
            finder.accept(guard.front());
        }
        long expected = guard.expected();
        if (!lateRecords.check(event, time, expected, status.time(), subtask.time())) {
            lateRecords.checkEarly(event, time, guard.front());
        }
        // Records that wait are measured against each other, or a fast replay would seem to be in order.
        long front = Math.max(expected, finder.frontOf(time));
        sampler.count(Millis.behind(time, Math.max(front, status.time())));
    }

    @Override
    public void onVerdict(T event, long time, Verdict verdict) {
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
        long passed = Math.max(Math.max(guard.expected(), finder.highest()), Math.max(status.time(), subtask.time()));
        boolean isCalm = passed == guard.front() && !finder.hasOpenLeap();
        usual = isCalm ? Math.min(sampler.usual(), rule.maxLag()) : NONE_IS_USUAL;
    }

    @Override
    public void onAdvance(long from, long to) {
        lateRecords.onAdvance(from, to);
    }

    @Override
    public void onOutliers(@Nullable T first, long time, long ahead, long records) {
        if (isSimulated && time > guard.clock()) {
            return;
        }
        subtask.reporter.onOutliers(time, ahead, records, first == null ? null : settings.originOf(first));
        if (listener != null) {
            listener.onOutliers(first, time, ahead, records);
        }
    }

    @Override
    public void onTick(long time, long quietAdvance, boolean isIdle) {
        finder.accept(guard.newest());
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
