package dev.tidemark.internal.flink;

import static dev.tidemark.internal.watermark.Millis.NONE;

import dev.tidemark.internal.convert.Arrival;
import dev.tidemark.internal.report.BehindSampler;
import dev.tidemark.internal.report.Reporter;
import dev.tidemark.internal.watermark.GuardRule;
import dev.tidemark.internal.watermark.Idleness;
import dev.tidemark.internal.watermark.Millis;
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
    private final Suspects<T> suspects;
    private final Lateness<T> lateness;
    private final BehindSampler sampler;
    private final Idleness idleness;
    private final Quiet quiet;
    private final Stalls stalls = new Stalls();
    private final Emitter emitter = new Emitter();

    private long newest = NONE;

    // Two bounds that let an ordinary record through on two comparisons, without a look at any clock.
    private long ceiling = NONE;
    private long usualDisorder;

    private int toSkip;
    private int leftToSkip;

    PeriodicWatermarks(Settings<T> settings, Subtask subtask, @Nullable LongSupplier activityClock) {
        this.rule = settings.guardRule();
        this.reporter = settings.reporter(subtask);
        this.sampler = reporter.sampler();
        this.suspects = new Suspects<>(settings, reporter);
        this.guard = new OutlierGuard(rule, settings.clock::wallMillis, suspects);
        this.arrival = subtask.assigner();
        this.seat = new Seat(subtask, activityClock == null ? settings.clock::uptimeMillis : activityClock, settings);
        this.quiet = new Quiet(settings, subtask, reporter, activityClock != null);
        this.lateness = new Lateness<>(settings, rule, reporter);
        this.idleness = new Idleness(settings.idlenessMillis);
    }

    @Override
    public void onEvent(T event, long timestamp, WatermarkOutput output) {
        if (timestamp <= ceiling && timestamp >= newest - usualDisorder) {
            newest = Math.max(newest, timestamp);
            if (--leftToSkip < 0) {
                toSkip = sampler.sample(newest - timestamp, toSkip);
                leftToSkip = toSkip;
                usualDisorder = Math.min(sampler.usual(), rule.maxLag());
            }
        } else {
            inspect(event, timestamp, true, output);
        }
    }

    /**
     * For a record that may not be an ordinary one. It is in one piece so as to be over the 325 bytes that the JIT will
     * inline. Inlined, it would make {@link #onEvent} too large to be inlined in its turn, which costs a third more.
     */
    final void inspect(T event, long timestamp, boolean mayMoveTime, WatermarkOutput output) {
        boolean hasTime = timestamp != TimestampAssigner.NO_TIMESTAMP;
        if (mayMoveTime && hasTime && timestamp <= ceiling && !rule.isLate(timestamp, newest)) {
            sampler.countUnusual(Millis.behind(timestamp, newest));
            usualDisorder = Math.min(sampler.usual(), rule.maxLag());
            return;
        }
        quiet.onRecord();
        // Untimed records are not activity: a split that has nothing else must be able to go idle.
        if (!hasTime) {
            return;
        }
        seat.onRecord();
        emitter.wake(output);
        if (newest == NONE) {
            lateness.checkEarly(event, timestamp, guard.likelyNewest(newest));
        } else {
            lateness.check(event, timestamp, newest, quiet.movedTo());
        }
        if (mayMoveTime) {
            long stamp = arrival.recordTimestamp();
            boolean wasWaiting = guard.isWaiting();
            suspects.beforeGuard(event, timestamp);
            advanceTo(guard.onRecord(timestamp, stamp, newest));
            suspects.afterGuard(timestamp > newest && timestamp == guard.highest(newest), guard.isWaiting());
            if (wasWaiting || guard.isWaiting()) {
                seat.onUndecidedRecord(timestamp, stamp);
            }
        }
        // The records of a jump are measured against each other, or a fast replay would seem to be in order.
        long front = timestamp > newest ? guard.likelyNewest(NONE) : newest;
        sampler.count(Millis.behind(timestamp, Math.max(front, quiet.movedTo())));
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
