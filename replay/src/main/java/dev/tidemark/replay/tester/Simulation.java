package dev.tidemark.replay.tester;

import dev.tidemark.internal.watermark.MachineClock;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.apache.flink.util.clock.ManualClock;

/** The clock, the ticks and the order that the inputs of one test share. It is never serialized. */
public final class Simulation implements MachineClock {
    private static final long serialVersionUID = 1L;

    final transient ManualClock flinksClock = new ManualClock();
    final transient InputPhases phases = new InputPhases();

    private final transient List<Runnable> inputs = new ArrayList<>();
    private final long start;

    public Simulation(long start) {
        this.start = start;
        // Flink's idleness timer takes a reading of zero for one that it has not made.
        flinksClock.advanceTime(1, TimeUnit.NANOSECONDS);
    }

    void onEachTick(Runnable input) {
        inputs.add(input);
    }

    boolean hasSeveralInputs() {
        return inputs.size() > 1;
    }

    public void advance(long millis) {
        long end = uptimeMillis() + millis;
        for (long tick = (uptimeMillis() / FlinkSubtask.TICK + 1) * FlinkSubtask.TICK;
                tick <= end;
                tick += FlinkSubtask.TICK) {
            moveTo(tick);
            inputs.forEach(Runnable::run);
        }
        moveTo(end);
    }

    private void moveTo(long uptime) {
        flinksClock.advanceTime(uptime - uptimeMillis(), TimeUnit.MILLISECONDS);
    }

    @Override
    public long wallMillis() {
        return start + uptimeMillis();
    }

    @Override
    public long uptimeMillis() {
        return flinksClock.relativeTimeMillis();
    }
}
