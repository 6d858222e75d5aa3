package dev.tidemark.internal.generator;

import static dev.tidemark.internal.watermark.Millis.NONE;

import dev.tidemark.internal.convert.ReadContext;
import dev.tidemark.internal.report.BehindSampler;
import dev.tidemark.internal.watermark.GuardRule;
import dev.tidemark.internal.watermark.Millis;
import dev.tidemark.internal.watermark.OutlierGuard;
import dev.tidemark.internal.watermark.Thresholds;
import org.apache.flink.api.common.eventtime.TimestampAssigner;
import org.apache.flink.api.common.eventtime.WatermarkGenerator;
import org.apache.flink.api.common.eventtime.WatermarkOutput;

/**
 * One split's periodic watermarks: the newest time that counts, less {@code maxLag}, less 1 ms. The subclasses add the
 * generator's part in its subtask.
 */
abstract class SplitWatermarks<T> implements WatermarkGenerator<T> {
    final SplitGroup splits;
    final OutlierGuard<T> guard;
    final Emitter emitter;

    private final WatermarkSettings<T> settings;
    private final GuardRule rule;
    private final ReadContext assigner;
    private final BehindSampler sampler;
    private final LateRecords<T> lateRecords;
    private final QuietAdvance quiet;
    private final TickTimer timer;

    /** The guard's newest time, or a later one that it has not been told of yet. */
    private long newest = NONE;

    // Two bounds that let an ordinary record through on two comparisons, without a look at any clock.
    private long ceiling = NONE;
    private long usualDisorder;

    private int toSkip;
    private int leftToSkip;
    private boolean hadRecordsSinceTick;

    SplitWatermarks(GeneratorContext<T> context) {
        this.splits = context.splits;
        this.settings = context.settings;
        this.rule = context.rule;
        this.guard = new OutlierGuard<>(rule, settings.clock::wallMillis, new OutlierReports<>(context));
        this.emitter = new Emitter(rule);
        this.assigner = context.subtask.assigner();
        this.sampler = context.reporter.sampler();
        this.lateRecords = new LateRecords<>(settings, rule, context.reporter);
        this.quiet = new QuietAdvance(context);
        this.timer = new TickTimer(context);
    }

    @Override
    public final void onEvent(T event, long timestamp, WatermarkOutput output) {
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
        hadRecordsSinceTick = true;
        splits.records++;
        onActivity(output);
        if (settings.marksInvalid(timestamp)) {
            return;
        }
        guard.count(newest);
        if (newest == NONE && !rule.isLate(timestamp, splits.subtaskTime())) {
            lateRecords.checkEarly(event, timestamp, guard.likelyNewest());
        } else {
            lateRecords.check(event, timestamp, newest, quiet.movedTo(), splits.subtaskTime());
        }
        if (mayMoveTime) {
            long stamp = assigner.recordTimestamp();
            boolean wasWaiting = guard.isWaiting();
            guard.onRecord(event, timestamp, stamp);
            onGuardedRecord(timestamp, stamp, wasWaiting || guard.isWaiting());
            followGuard();
        }
        // The records of a jump are measured against each other, or a fast replay would seem to be in order.
        long front = timestamp > newest ? guard.oldestJump() : newest;
        sampler.count(Millis.behind(timestamp, Math.max(front, quiet.movedTo())));
    }

    private void followGuard() {
        lateRecords.onAdvance(newest, guard.newest());
        newest = guard.newest();
        splits.shortSplits.onCounted(newest);
        // Behind a time that silence or other splits have moved, a record that looks ordinary may be late.
        boolean isOvertaken = Math.max(quiet.movedTo(), splits.subtaskTime()) > newest;
        // Before 1970, the time that marks an invalid record would look ordinary too.
        ceiling = isOvertaken || newest < WatermarkSettings.TIME_OF_INVALID ? NONE : guard.ceiling();
    }

    /** A record has come that is looked at. The first after each tick always is. */
    abstract void onActivity(WatermarkOutput output);

    /** The guard has seen a record. It is undecided if it is a jump, or voted on one. */
    abstract void onGuardedRecord(long time, long stamp, boolean isUndecided);

    /** Gives waiting jumps their answers, emits the watermark or goes idle, and tells the subtask. */
    final void tickSplit(WatermarkOutput output) {
        if (tickGuard()) {
            lateRecords.onIdle();
            emitter.markIdle(output);
        } else {
            emitter.wake(output);
            emitter.emit(Math.max(guard.current(), quiet.move(newest)), output);
        }
        splits.round().add(guard, emitter.time(), emitter.isIdle());
        boolean holdsTime = guard.highest() != NONE && !emitter.isIdle() && !quiet.isConfirmed();
        splits.quietRound().add(emitter.time(), holdsTime, quiet.advanceFrom(newest));
    }

    /** Returns whether the split is idle. Its jumps then stay as they are, since only a record may wake it. */
    private boolean tickGuard() {
        guard.count(newest);
        long highest = guard.highest();
        timer.onTick(hadRecordsSinceTick);
        quiet.onSplitTick(timer, highest);
        boolean isIdle = timer.checkIfIdle(hadRecordsSinceTick || quiet.keepsActive(highest));
        hadRecordsSinceTick = false;
        if (!isIdle) {
            guard.onTick(timer.uptime(), timer.input(quiet.isAdvancing()));
        }
        followGuard();
        return isIdle;
    }

    /** Emits what the last record has brought about, without waiting for Flink's next tick. There may be none. */
    final void emitNow(WatermarkOutput output) {
        if (guard.isWaiting() && timer.sinceTick() >= Thresholds.OVERDUE_TICK) {
            boolean wasActive = hadRecordsSinceTick;
            tickGuard();
            hadRecordsSinceTick = wasActive;
        }
        if (hadRecordsSinceTick) {
            emitter.wake(output);
        }
        emitter.emitIfAdvanced(newest, output);
    }
}
