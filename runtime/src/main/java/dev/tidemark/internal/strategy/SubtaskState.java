package dev.tidemark.internal.strategy;

import dev.tidemark.internal.report.EventTimeMetrics;
import dev.tidemark.internal.silence.SilenceMonitor;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import org.apache.flink.metrics.MetricGroup;
import org.jspecify.annotations.Nullable;

/** What the assigners, the generators and the source reader of one subtask share, on the one thread that they share. */
final class SubtaskState {
    /**
     * Flink gives those three nothing in common but a metric group, so they can only meet in a static map. A value must
     * not refer to its group or to users' classes, or its entry would outlive the job.
     */
    private static final Map<MetricGroup, SubtaskState> RUNNING = Collections.synchronizedMap(new WeakHashMap<>());

    final EventTimeMetrics metrics = new EventTimeMetrics();

    /** There is more than one where a user's own generator combines several. */
    private final Map<Object, StrategyState> strategies = new HashMap<>();

    private long quietMillis;
    private @Nullable SilenceMonitor silenceMonitor;

    /** With no group, the state is the caller's alone and has no metrics. */
    static SubtaskState of(@Nullable MetricGroup group) {
        return group == null ? new SubtaskState() : RUNNING.computeIfAbsent(group, SubtaskState::registeredIn);
    }

    private static SubtaskState registeredIn(MetricGroup group) {
        SubtaskState subtask = new SubtaskState();
        subtask.metrics.register(group);
        return subtask;
    }

    StrategyState forStrategy(Settings<?> settings) {
        quietMillis = Math.max(quietMillis, settings.quietMillis);
        return strategies.computeIfAbsent(settings.identity(), unused -> new StrategyState(this));
    }

    /** The warning that time stands still, if there is a reason for one now. */
    @Nullable
    String stall() {
        return strategies.values().stream()
                .map(StrategyState::stall)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    /** The longest {@code advanceWhenQuiet} here, for a source reader to read. */
    long quietMillis() {
        return quietMillis;
    }

    @Nullable
    SilenceMonitor silenceMonitor() {
        return silenceMonitor;
    }

    /** A reader takes its monitor away again when it closes. */
    void setSilenceMonitor(@Nullable SilenceMonitor monitor) {
        silenceMonitor = monitor;
    }
}
