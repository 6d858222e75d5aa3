package dev.tidemark.testing;

import java.util.ArrayList;
import java.util.List;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.streaming.runtime.watermarkstatus.StatusWatermarkValve;

/** The subtasks of a source, joined by Flink's own valve. Its watermark is that of a window after a shuffle. */
public final class Shuffle {
    private final List<Subtask> subtasks = new ArrayList<>();
    private final Downstream window = new Downstream();

    public Shuffle(int parallelism, WatermarkStrategy<Long> strategy) {
        StatusWatermarkValve valve = new StatusWatermarkValve(parallelism);
        for (int i = 0; i < parallelism; i++) {
            int channel = i;
            subtasks.add(new Subtask(
                    strategy,
                    new Downstream(
                            watermark -> valve.inputWatermark(watermark, channel, window),
                            status -> valve.inputWatermarkStatus(status, channel, window))));
        }
    }

    public List<Subtask> subtasks() {
        return subtasks;
    }

    public Subtask subtask(int index) {
        return subtasks.get(index);
    }

    public Shuffle pass(long millis) {
        return pass(millis, 1);
    }

    /** As {@link Subtask#pass(long, double)}. The subtasks tick at the same moments. */
    public Shuffle pass(long millis, double activeShare) {
        for (long left = millis; left > 0; ) {
            long step = Math.min(left, subtask(0).untilTick());
            for (Subtask subtask : subtasks) {
                subtask.pass(step, activeShare);
            }
            left -= step;
        }
        return this;
    }

    public long now() {
        return subtask(0).clock().now();
    }

    public long watermark() {
        return window.watermark;
    }
}
