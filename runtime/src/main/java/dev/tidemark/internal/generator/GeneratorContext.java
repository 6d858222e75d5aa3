package dev.tidemark.internal.generator;

import dev.tidemark.internal.report.Reporter;
import dev.tidemark.internal.watermark.GuardRule;
import java.util.function.LongSupplier;

/** What the parts of one generator are made from. */
final class GeneratorContext<T> {
    final WatermarkSettings<T> settings;
    final SubtaskState subtask;
    final SplitGroup splits;
    final GuardRule rule;
    final Reporter reporter;

    /** In nanoseconds. It stops under backpressure and alignment if {@link #seesBackpressure}. */
    final LongSupplier activityClock;

    final boolean seesBackpressure;

    GeneratorContext(
            WatermarkSettings<T> settings,
            SubtaskState subtask,
            SplitGroup splits,
            LongSupplier activityClock,
            boolean seesBackpressure) {
        this.settings = settings;
        this.subtask = subtask;
        this.splits = splits;
        this.rule = settings.guardRule();
        this.reporter = settings.reporter(subtask);
        this.activityClock = activityClock;
        this.seesBackpressure = seesBackpressure;
    }
}
