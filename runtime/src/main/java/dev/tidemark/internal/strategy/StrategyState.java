package dev.tidemark.internal.strategy;

import dev.tidemark.Watermarks;
import dev.tidemark.internal.compat.Releases;
import dev.tidemark.internal.convert.ReadContext;
import dev.tidemark.internal.generator.PunctuatedWatermarks;
import dev.tidemark.internal.generator.SplitGroup;
import dev.tidemark.internal.generator.SplitObserver;
import dev.tidemark.internal.generator.SplitWatermarks;
import dev.tidemark.internal.generator.UntickedWatermarks;
import dev.tidemark.internal.observer.LastOrigin;
import dev.tidemark.internal.observer.OutlierListener;
import dev.tidemark.internal.observer.SplitReporter;
import dev.tidemark.internal.observer.SubtaskReporter;
import dev.tidemark.internal.report.EventTimeMetrics;
import dev.tidemark.internal.report.PendingWarnings;
import dev.tidemark.internal.report.Reporter;
import dev.tidemark.internal.silence.SubtaskSilence;
import dev.tidemark.internal.watermark.OutlierGuard;
import java.lang.ref.WeakReference;
import java.util.function.LongSupplier;
import org.apache.flink.api.common.eventtime.WatermarkGenerator;
import org.apache.flink.api.common.eventtime.WatermarkGeneratorSupplier.Context;
import org.jspecify.annotations.Nullable;

/** What one strategy's assigner and generators share in a subtask. It puts each generator together. */
final class StrategyState {
    private final SubtaskState subtask;
    private final EventTimeMetrics.Gauges gauges;
    private final PendingWarnings pendingWarnings = new PendingWarnings();

    // These refer to users' classes, and live for as long as the assigner and the generators do.
    private WeakReference<ReadContext> assigner = new WeakReference<>(ReadContext.UNKNOWN);
    private WeakReference<@Nullable SplitGroup> splits = new WeakReference<>(null);
    private WeakReference<@Nullable SubtaskReporter> reports = new WeakReference<>(null);

    StrategyState(SubtaskState subtask) {
        this.subtask = subtask;
        this.gauges = subtask.metrics.addStrategy();
    }

    Reporter reporter(Settings<?> settings) {
        return new Reporter(
                subtask.metrics, gauges, pendingWarnings, settings.warnings(), settings.clock::uptimeMillis);
    }

    void onAssignerMade(ReadContext newest) {
        assigner = new WeakReference<>(newest);
    }

    <T> WatermarkGenerator<T> createGenerator(
            Settings<T> settings,
            @Nullable Context context,
            @Nullable String name,
            @Nullable OutlierListener<T> listener) {
        OutlierGuard guard = new OutlierGuard(settings.guardRule(), settings.clock);
        SplitReporter<T> observer = observe(settings, guard, context, name, listener);
        WatermarkGenerator<T> generator = createGenerator(settings, guard, observer, context);
        return settings.origin == null ? generator : new LastOrigin<>(generator, observer, settings);
    }

    <T> WatermarkGenerator<T> createGenerator(
            Settings<T> settings, OutlierGuard guard, SplitObserver<T> observer, @Nullable Context context) {
        SplitWatermarks<T> periodic = createPeriodic(settings, guard, observer, context);
        return settings.emission() == Watermarks.PUNCTUATED ? new PunctuatedWatermarks<>(periodic, settings) : periodic;
    }

    <T> WatermarkGenerator<T> createUntickedGenerator(Settings<T> settings) {
        OutlierGuard guard = new OutlierGuard(settings.guardRule(), settings.clock);
        return new UntickedWatermarks<>(
                createPeriodic(settings, guard, observe(settings, guard, null, null, null), null), settings);
    }

    private <T> SplitWatermarks<T> createPeriodic(
            Settings<T> settings, OutlierGuard guard, SplitObserver<T> observer, @Nullable Context context) {
        LongSupplier flinksClock = activityClock(settings, context);
        LongSupplier clock = settings.activityOrUptime(flinksClock);
        SplitGroup group = splits.get();
        if (group == null) {
            group = new SplitGroup(
                    settings.quietMillis == 0
                            ? null
                            : new SubtaskSilence(
                                    settings.quietMillis,
                                    guard.rule(),
                                    settings.clock,
                                    clock,
                                    flinksClock != null,
                                    subtask::silenceMonitor));
            splits = new WeakReference<>(group);
        }
        // It is gone if the user has put another assigner in its place.
        ReadContext stamps = assigner.get();
        return new SplitWatermarks<>(
                settings, guard, observer, group, stamps == null ? ReadContext.UNKNOWN : stamps, clock, context);
    }

    private <T> SplitReporter<T> observe(
            Settings<T> settings,
            OutlierGuard guard,
            @Nullable Context context,
            @Nullable String name,
            @Nullable OutlierListener<T> listener) {
        LongSupplier flinksClock = activityClock(settings, context);
        SubtaskReporter ofSubtask = reports.get();
        if (ofSubtask == null) {
            ofSubtask = new SubtaskReporter(settings, reporter(settings), flinksClock, subtask::silenceMonitor);
            reports = new WeakReference<>(ofSubtask);
        }
        return new SplitReporter<>(settings, guard, ofSubtask, settings.activityOrUptime(flinksClock), name, listener);
    }

    /** The context is null where nothing ticks, and in people's unit tests. */
    private static @Nullable LongSupplier activityClock(Settings<?> settings, @Nullable Context context) {
        return context == null ? settings.activityOrUptime(null) : Releases.activityClock(context);
    }

    @Nullable
    String stall() {
        SubtaskReporter ofSubtask = reports.get();
        return ofSubtask == null ? null : ofSubtask.stall();
    }
}
