package dev.tidemark.internal.generator;

import dev.tidemark.internal.convert.ReadContext;
import dev.tidemark.internal.report.EventTimeMetrics;
import dev.tidemark.internal.report.PendingWarnings;
import dev.tidemark.internal.report.Stall;
import java.lang.ref.WeakReference;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import org.apache.flink.metrics.MetricGroup;
import org.jspecify.annotations.Nullable;

/** What the assigner, the generators and the source reader of one subtask share, on the one thread that they share. */
public final class SubtaskState {
    /**
     * Flink gives those three nothing in common but a metric group, so they can only meet in a static map. A value must
     * not refer to its group or to users' classes, or its entry would outlive the job.
     */
    private static final Map<MetricGroup, SubtaskState> RUNNING = Collections.synchronizedMap(new WeakHashMap<>());

    final EventTimeMetrics metrics = new EventTimeMetrics();
    final PendingWarnings pendingWarnings = new PendingWarnings();

    /** The strategy's {@code advanceWhenQuiet}, for a source reader to read. */
    long quietMillis;

    /** Its reader takes it away again when it closes. */
    @Nullable
    SilenceMonitor silenceMonitor;

    // These refer to users' classes, and live for as long as the assigner and the generators do.
    private WeakReference<@Nullable SplitGroup> splits = new WeakReference<>(null);
    private WeakReference<ReadContext> assigner = new WeakReference<>(ReadContext.UNKNOWN);

    /** With no group, the state is the caller's alone and has no metrics. */
    public static SubtaskState of(@Nullable MetricGroup group) {
        return group == null ? new SubtaskState() : RUNNING.computeIfAbsent(group, SubtaskState::registeredIn);
    }

    private static SubtaskState registeredIn(MetricGroup group) {
        SubtaskState subtask = new SubtaskState();
        subtask.metrics.register(group);
        return subtask;
    }

    public void onAssignerMade(ReadContext newest, WatermarkSettings<?> settings) {
        assigner = new WeakReference<>(newest);
        quietMillis = settings.quietMillis;
    }

    /** Null until there is a generator. */
    @Nullable
    SplitGroup splits() {
        return splits.get();
    }

    SplitGroup start(SplitGroup first) {
        splits = new WeakReference<>(first);
        quietMillis = first.quietMillis();
        return first;
    }

    /** The warning that time stands still, if there is a reason for one now. */
    public @Nullable String stall() {
        SplitGroup group = splits();
        if (group == null) {
            return null;
        }
        Stall stall = group.stalls.stall();
        return stall == null ? null : group.reporter.describe(stall);
    }

    public long quietMillis() {
        return quietMillis;
    }

    public void setSilenceMonitor(@Nullable SilenceMonitor monitor) {
        silenceMonitor = monitor;
    }

    /** Knows the source's timestamp of the record that a generator is given, unless the user replaced the assigner. */
    ReadContext assigner() {
        ReadContext alive = assigner.get();
        return alive == null ? ReadContext.UNKNOWN : alive;
    }
}
