package dev.tidemark.internal.observer;

import static dev.tidemark.internal.watermark.Millis.NONE;

import dev.tidemark.internal.generator.WatermarkSettings;
import dev.tidemark.internal.report.Reporter;
import dev.tidemark.internal.report.Stall;
import dev.tidemark.internal.silence.SilenceMonitor;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Adds up what one strategy's splits in a subtask say at each tick, for the gauges and the warnings about stalls. */
public final class SubtaskReporter {
    final Reporter reporter;

    private final StallWatch stalls;
    private final Supplier<@Nullable SilenceMonitor> monitor;
    private final boolean needsMonitor;

    private boolean hasGenerator;
    private Round round = new Round();
    private long longestAdvance;
    private long time = NONE;
    private long punctuated = NONE;

    /** The activity clock is the first generator's, and is null on a release that has none. */
    public SubtaskReporter(
            WatermarkSettings<?> settings,
            Reporter reporter,
            @Nullable LongSupplier activityClock,
            Supplier<@Nullable SilenceMonitor> monitor) {
        this.reporter = reporter;
        this.stalls = new StallWatch(settings, reporter, settings.activityOrUptime(activityClock));
        this.monitor = monitor;
        this.needsMonitor = settings.quietMillis > 0 && activityClock == null;
    }

    /** Returns whether this generator is the first. */
    boolean join() {
        boolean isFirst = !hasGenerator;
        hasGenerator = true;
        return isFirst;
    }

    /** The subtask's watermark stands for this time at least. */
    long time() {
        return time;
    }

    /** For when a split turns out to have been missing from the rounds so far. */
    void forgetTime() {
        time = NONE;
    }

    long now() {
        return stalls.now();
    }

    void onActivity() {
        stalls.onRecords();
        if (needsMonitor && monitor.get() == null) {
            reporter.onBlindToBackpressure();
        }
    }

    /** That of the split whose record is being emitted, if its source tells. */
    @Nullable
    String currentName() {
        SilenceMonitor source = monitor.get();
        return source == null ? null : source.currentName();
    }

    void onSplitTicked(SplitStatus split, long quietAdvance, boolean isIdle) {
        stalls.onSplit(split);
        round.add(split, isIdle);
        longestAdvance = Math.max(longestAdvance, quietAdvance);
    }

    /** For a first generator that stands for no split, and moves time after the last has ended. */
    void onTimeOfEndedSplits(long moved, long quietAdvance) {
        time = Math.max(time, moved);
        longestAdvance = Math.max(longestAdvance, quietAdvance);
    }

    /** A split that ends before its first tick is in no round, but its punctuated watermarks have moved time. */
    void onPunctuated(long moved) {
        punctuated = Math.max(punctuated, moved);
    }

    void endRound(boolean isFirstIdle) {
        time = Math.max(time, round.combined());
        reporter.onTick(round.longestHeld(), longestAdvance);
        SilenceMonitor source = monitor.get();
        stalls.endRound(
                round,
                round.hasSplits() ? time : Math.max(time, punctuated),
                isFirstIdle,
                source == null ? null : source.awaitedSplit());
        round = new Round();
        longestAdvance = 0;
    }

    /** The warning that time stands still, if there is a reason for one now. */
    public @Nullable String stall() {
        Stall stall = stalls.stall();
        return stall == null ? null : reporter.describe(stall);
    }
}
