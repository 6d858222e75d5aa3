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

    /** The context is null in people's unit tests. */
    <T> WatermarkGenerator<T> createGenerator(
            Settings<T> settings,
            @Nullable Context context,
            @Nullable String name,
            @Nullable OutlierListener<T> listener) {
        Parts<T> parts = new Parts<>(settings, context);
        SplitReporter<T> observer = parts.reporter(name, listener);
        WatermarkGenerator<T> generator = parts.generator(observer);
        return settings.origin == null ? generator : new LastOrigin<>(generator, observer, settings);
    }

    <T> WatermarkGenerator<T> createGenerator(Settings<T> settings, Context context, SplitObserver<T> observer) {
        return new Parts<>(settings, context).generator(observer);
    }

    <T> WatermarkGenerator<T> createUntickedGenerator(Settings<T> settings) {
        Parts<T> parts = new Parts<>(settings, null);
        UntickedWatermarks<T> generator =
                new UntickedWatermarks<>(parts.periodic(parts.reporter(null, null)), parts.guard, settings);
        gauges.workOutWith(generator::heldMillis, generator::stalledMillis);
        return generator;
    }

    @Nullable
    String stall() {
        SubtaskReporter ofSubtask = reports.get();
        return ofSubtask == null ? null : ofSubtask.stall();
    }

    /** Those of one split. The first split's also start what all of them share. */
    private final class Parts<T> {
        private final Settings<T> settings;
        private final @Nullable Context context;
        private final OutlierGuard guard;
        private final @Nullable LongSupplier flinksClock;
        private final LongSupplier activityClock;

        Parts(Settings<T> settings, @Nullable Context context) {
            this.settings = settings;
            this.context = context;
            this.guard = new OutlierGuard(settings.guardRule(), settings.clock);
            this.flinksClock = context == null ? settings.activityOrUptime(null) : Releases.activityClock(context);
            this.activityClock = settings.activityOrUptime(flinksClock);
        }

        SplitReporter<T> reporter(@Nullable String name, @Nullable OutlierListener<T> listener) {
            SubtaskReporter ofSubtask = reports.get();
            if (ofSubtask == null) {
                ofSubtask = new SubtaskReporter(
                        settings, StrategyState.this.reporter(settings), flinksClock, subtask::silenceMonitor);
                reports = new WeakReference<>(ofSubtask);
            }
            return new SplitReporter<>(settings, guard, ofSubtask, activityClock, name, listener);
        }

        WatermarkGenerator<T> generator(SplitObserver<T> observer) {
            SplitWatermarks<T> periodic = periodic(observer);
            return settings.emission() == Watermarks.PUNCTUATED
                    ? new PunctuatedWatermarks<>(periodic, settings)
                    : periodic;
        }

        SplitWatermarks<T> periodic(SplitObserver<T> observer) {
            SplitGroup group = splits.get();
            if (group == null) {
                group = new SplitGroup(settings.quietMillis == 0 ? null : silence());
                splits = new WeakReference<>(group);
            }
            // It is gone if the user has put another assigner in its place.
            ReadContext stamps = assigner.get();
            return new SplitWatermarks<>(
                    settings,
                    guard,
                    observer,
                    group,
                    stamps == null ? ReadContext.UNKNOWN : stamps,
                    activityClock,
                    context);
        }

        private SubtaskSilence silence() {
            return new SubtaskSilence(
                    settings.quietMillis,
                    guard.rule(),
                    settings.clock,
                    activityClock,
                    flinksClock != null,
                    subtask::silenceMonitor);
        }
    }
}
