package dev.tidemark.internal.flink;

import static dev.tidemark.internal.watermark.Millis.NONE;

import dev.tidemark.internal.convert.Arrival;
import dev.tidemark.internal.report.Reporter;
import dev.tidemark.internal.watermark.GuardRule;
import dev.tidemark.internal.watermark.Idleness;
import dev.tidemark.internal.watermark.OutlierGuard;
import dev.tidemark.internal.watermark.Stalls;
import java.util.function.LongSupplier;
import org.apache.flink.api.common.eventtime.TimestampAssigner;
import org.apache.flink.api.common.eventtime.WatermarkGenerator;
import org.apache.flink.api.common.eventtime.WatermarkOutput;
import org.jspecify.annotations.Nullable;

/**
 * One split's watermarks: the newest time that counts, less {@code maxLag}, less 1 ms.
 *
 * <p>It times idleness itself, because Flink's wrapper would stop the ticks that a waiting jump needs.
 */
class PeriodicWatermarks<T> implements WatermarkGenerator<T> {
    private final GuardRule rule;
    private final OutlierGuard guard;
    private final Arrival arrival;
    private final Seat seat;
    private final Reporter reporter;
    private final Lateness lateness;
    private final Idleness idleness;
    private final Quiet quiet;
    private final Stalls stalls = new Stalls();
    private final Emitter emitter = new Emitter();

    private long newest = NONE;

    // Two bounds that let an ordinary record through on two comparisons, without a look at any clock.
    private long ceiling = NONE;
    private long knownDisorder;

    PeriodicWatermarks(Settings<?> settings, Subtask subtask, @Nullable LongSupplier activityClock) {
        this.rule = settings.guardRule();
        this.reporter = settings.reporter(subtask);
        this.guard = new OutlierGuard(rule, settings.clock::wallMillis, reporter);
        this.arrival = subtask.assigner();
        this.seat = new Seat(subtask, activityClock == null ? settings.clock::uptimeMillis : activityClock, settings);
        this.quiet = new Quiet(settings, subtask, reporter, activityClock != null);
        this.lateness = new Lateness(settings, rule, reporter);
        this.idleness = new Idleness(settings.idlenessMillis);
    }

    @Override
    public void onEvent(T event, long timestamp, WatermarkOutput output) {
        if (timestamp <= ceiling && timestamp >= newest - knownDisorder) {
            newest = Math.max(newest, timestamp);
        } else if (observe(timestamp, output)) {
            admit(timestamp);
        }
    }

    /** Takes note of a record without letting it move time. Returns whether it has a time at all. */
    final boolean observe(long timestamp, WatermarkOutput output) {
        quiet.onRecord();
        // Untimed records are not activity: a split that has nothing else must be able to go idle.
        if (timestamp == TimestampAssigner.NO_TIMESTAMP) {
            return false;
        }
        seat.onRecord();
        emitter.wake(output);
        if (newest == NONE) {
            lateness.measureEarly(timestamp, guard.likelyNewest(newest));
        } else {
            lateness.measure(timestamp, newest, quiet.movedTo());
        }
        knownDisorder = lateness.knownDisorder();
        return true;
    }

    private void admit(long timestamp) {
        long stamp = arrival.recordTimestamp();
        boolean wasWaiting = guard.isWaiting();
        advanceTo(guard.onRecord(timestamp, stamp, newest));
        if (wasWaiting || guard.isWaiting()) {
            seat.onUndecidedRecord(timestamp, stamp);
        }
    }

    @Override
    public final void onPeriodicEmit(WatermarkOutput output) {
        Seat.Lap lap = seat.lap();
        long elapsed = tickGuard(lap);
        reporter.onTick();
        boolean isIdle = idleness.onTick(
                lap.elapsed, lap.wasActive || quiet.keepsActive(guard.highest(seat.startOfSilence(newest))));
        long ofEndedSplits = seat.joinRound(elapsed, lap, guard, newest, isIdle);
        long counted = Math.max(Math.max(newest, ofEndedSplits), quiet.move(seat.startOfSilence(newest)));
        long watermark = rule.watermark(counted);
        // A jump that gets its answer while the split is idle wakes it for one tick.
        if (isIdle && !emitter.wouldAdvance(watermark)) {
            emitter.markIdle(output);
            return;
        }
        emitter.wake(output);
        if (counted != NONE) {
            emitter.emit(watermark, output);
        }
    }

    /** Lets time pass for a waiting jump, if Flink has not for this long. */
    final void tickIfOverdue(long overdue) {
        if (guard.isWaiting() && seat.timeSinceTick() >= overdue) {
            tickGuard(seat.lap());
            seat.onRecord();
        }
    }

    private long tickGuard(Seat.Lap lap) {
        long elapsed = stalls.without(lap.elapsed);
        boolean isQuiet = quiet.onTick(elapsed, lap, guard.highest(newest));
        advanceTo(guard.onTick(elapsed, lap.subtaskRecords, isQuiet, newest));
        return elapsed;
    }

    private void advanceTo(long counted) {
        lateness.onAdvance(newest, counted);
        newest = counted;
        seat.onCounted(counted);
        // Behind a time that silence has moved, a record that looks ordinary may be late.
        ceiling = quiet.movedTo() > counted ? NONE : guard.ceiling(counted);
    }

    final void emitIfAdvanced(WatermarkOutput output) {
        long watermark = rule.watermark(newest);
        if (emitter.wouldAdvance(watermark)) {
            emitter.emit(watermark, output);
        }
    }
}
