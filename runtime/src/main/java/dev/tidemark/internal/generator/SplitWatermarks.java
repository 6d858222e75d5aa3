package dev.tidemark.internal.generator;

import static dev.tidemark.internal.watermark.Millis.NONE;
import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static org.apache.flink.api.common.eventtime.TimestampAssigner.NO_TIMESTAMP;

import dev.tidemark.internal.convert.ReadContext;
import dev.tidemark.internal.silence.QuietAdvance;
import dev.tidemark.internal.watermark.GuardView.LeftOut;
import dev.tidemark.internal.watermark.OutlierGuard;
import java.util.function.LongSupplier;
import org.apache.flink.api.common.eventtime.Watermark;
import org.apache.flink.api.common.eventtime.WatermarkGenerator;
import org.apache.flink.api.common.eventtime.WatermarkGeneratorSupplier;
import org.apache.flink.api.common.eventtime.WatermarkOutput;
import org.jspecify.annotations.Nullable;

/**
 * Flink's generator for one split. The guard decides, the silence advances, and the observer is told. The watermark is
 * the resulting time, less {@code maxLag}, less 1 ms.
 *
 * <p>The tick of a subtask's first generator also ends each round. In {@code fromSource}, that generator usually has no
 * records, and is the only one that outlives the splits.
 */
public final class SplitWatermarks<T> implements WatermarkGenerator<T>, SplitObserver.Interest {
    private final WatermarkSettings<T> settings;
    private final OutlierGuard guard;
    private final @Nullable QuietAdvance quiet;
    private final SplitObserver<T> observer;
    private final @Nullable Idleness idleness;
    private final SplitGroup splits;
    private final ReadContext assigner;
    private final LongSupplier activityClock;
    private final boolean isFirst;

    // While the guard needs no single times, ordinary records take a short cut, and it hears of them in sum. It ends up
    // as it would have, had it seen each. The short cut is closed while the ceiling is NONE.
    private long ceiling = NONE;
    private long front;
    private int untilSampleWhenOpened;
    private boolean needsTimes;

    // Which ordinary records the observer is told of.
    private long usual = NONE;
    private int untilSample = 1;

    /** The first generator may stand for no split, and is taken for one only once it has had a record. */
    private boolean isSplit;

    private boolean hadRecords;
    private long activity;

    /** The time that the last watermark stood for. */
    private long emitted = NONE;

    /**
     * Joins the parts of one split.
     *
     * @param assigner knows the source's timestamp of each record
     * @param context null where nothing ticks, and in people's unit tests
     */
    public SplitWatermarks(
            WatermarkSettings<T> settings,
            OutlierGuard guard,
            SplitObserver<T> observer,
            SplitGroup splits,
            ReadContext assigner,
            LongSupplier activityClock,
            WatermarkGeneratorSupplier.@Nullable Context context) {
        this.settings = settings;
        this.guard = guard;
        this.observer = observer;
        this.quiet = splits.silence == null ? null : splits.silence.forSplit(activityClock);
        this.idleness = settings.idleness == null || context == null
                ? null
                : new Idleness(settings.idleness, context, activityClock);
        this.splits = splits;
        this.assigner = assigner;
        this.activityClock = activityClock;
        this.activity = NANOSECONDS.toMillis(activityClock.getAsLong());
        this.isFirst = splits.join();
        this.isSplit = !isFirst;
    }

    @Override
    public void onEvent(T event, long timestamp, WatermarkOutput output) {
        if (isShortCutOpenTo(timestamp)) {
            front = Math.max(front, timestamp);
        } else if (needsTimes && guard.front() - timestamp <= usual && guard.admitIfOrdinary(timestamp)) {
            front = guard.front();
        } else {
            inspect(event, timestamp, true);
            return;
        }
        if (--untilSample == 0) {
            observer.onSample(front - timestamp, this);
        }
    }

    private boolean isShortCutOpenTo(long timestamp) {
        return timestamp < ceiling && timestamp >= front - usual;
    }

    /**
     * For a record that the short cut does not take, as the first after each tick. This is one method so that it is too
     * large for the JIT to inline, which would make {@link #onEvent} too large to be inlined in its turn.
     */
    void inspect(T event, long timestamp, boolean mayMoveTime) {
        closeShortCut();
        long behind = guard.front() - timestamp;
        if (mayMoveTime && guard.admitIfOrdinary(timestamp)) {
            if (behind > usual) {
                observer.onUnusualRecord(event, timestamp, this);
            } else if (--untilSample == 0) {
                observer.onSample(Math.max(0, behind), this);
            }
        } else {
            if (quiet != null) {
                quiet.onRecord();
            }
            // A split whose records are all set aside must be able to go idle.
            if (!hadRecords && (timestamp != NO_TIMESTAMP || !settings.triaged)) {
                hadRecords = true;
                isSplit = true;
                splits.onRecord(this, guard);
                observer.onActivity();
            }
            if (timestamp == NO_TIMESTAMP || settings.marksInvalid(timestamp)) {
                return;
            }
            observer.onRecord(event, timestamp);
            if (!mayMoveTime) {
                return;
            }
            long before = guard.expected();
            observer.onVerdict(event, timestamp, guard.onRecord(timestamp, assigner.recordTimestamp()), this);
            if (guard.expected() > before) {
                observer.onAdvance(before, guard.expected());
            }
        }
        needsTimes = !guard.needsNoTimes();
        if (!needsTimes && usual >= 0) {
            ceiling = guard.ceiling();
            front = guard.front();
            untilSampleWhenOpened = untilSample;
        }
    }

    /** Brings the guard up to date. This must come before any other use of it. */
    void updateGuard() {
        if (ceiling != NONE) {
            guard.admitOrdinary(front, untilSampleWhenOpened - untilSample);
            untilSampleWhenOpened = untilSample;
        }
    }

    /** For before a record or a decision that may change what is ordinary. */
    void closeShortCut() {
        updateGuard();
        ceiling = NONE;
    }

    @Override
    public void passOverUpTo(long behind) {
        usual = Math.min(behind, guard.rule().maxLag());
    }

    @Override
    public void sampleAfter(int records) {
        untilSampleWhenOpened += records - untilSample;
        untilSample = records;
    }

    @Override
    public void onPeriodicEmit(WatermarkOutput output) {
        closeShortCut();
        long readable = readableMillis();
        long ofEndedSplits = isSplit ? NONE : splits.advanceEndedSplits(readable);
        boolean canAdvance = quiet != null && quiet.onTick(guard.likelyNewest());
        // Strays must not keep a split that is otherwise silent from going idle.
        boolean isActive = (hadRecords && guard.leftOut() != LeftOut.STRAYS) || canAdvance || ofEndedSplits != NONE;
        boolean isIdle = idleness != null && idleness.onTick(isActive, emitted != NONE, output);
        if (!isIdle || hadRecords) {
            decide(readable, idleness != null && idleness.cannotWait());
        }
        if (!isIdle) {
            emit(Math.max(ofEndedSplits, quiet == null ? guard.current() : quiet.move(guard.current())), output);
        }
        hadRecords = false;
        if (isSplit) {
            splits.onSplitTicked(guard, quiet, emitted, isIdle);
        }
        if (isFirst) {
            splits.endRound();
        }
        observer.onTick(emitted, isSplit && quiet != null ? quiet.advance() : splits.quietAdvance(), isIdle);
    }

    /** For how long records could have been read since this was last asked. Backpressure does not count. */
    private long readableMillis() {
        long before = activity;
        activity = NANOSECONDS.toMillis(activityClock.getAsLong());
        return activity - before;
    }

    private void decide(long readable, boolean cannotWait) {
        long before = guard.expected();
        guard.onTick(readable, cannotWait);
        tellAdvance(before);
    }

    /** Lets the guard decide between two ticks. */
    void decide(boolean cannotWait) {
        closeShortCut();
        decide(readableMillis(), cannotWait);
    }

    /** Lets the guard decide although Flink no longer ticks this split. Returns the time that counts. */
    long decideAfterEnd(long readable, boolean owesWatermark) {
        closeShortCut();
        guard.onTick(readable, false);
        if (owesWatermark) {
            observer.onTickAfterEnd();
        }
        return guard.current();
    }

    void countAtOnce() {
        updateGuard();
        long before = guard.expected();
        guard.countAtOnce();
        tellAdvance(before);
    }

    private void tellAdvance(long before) {
        if (guard.expected() > before) {
            observer.onAdvance(before, guard.expected());
        }
    }

    /** Whether a record's time has yet to count. */
    boolean isWaitingFor(long timestamp) {
        return timestamp > guard.newest();
    }

    /** Takes a record and emits its watermark, if the short cut is open to it. The guard has yet to count it. */
    boolean emitByShortCut(T event, long timestamp, WatermarkOutput output) {
        if (!isShortCutOpenTo(timestamp)) {
            return false;
        }
        onEvent(event, timestamp, output);
        if (front > emitted) {
            emit(front, output);
        }
        return true;
    }

    /** Emits what the last record has brought about, without waiting for a tick. */
    void emitIfAdvanced(WatermarkOutput output) {
        if (guard.current() > emitted) {
            emit(guard.current(), output);
        }
    }

    /** As Flink's own generator does, it emits also when it has no time, unless that would undo its source's idleness. */
    private void emit(long time, WatermarkOutput output) {
        emitted = Math.max(emitted, time);
        if (emitted != NONE || !splits.isMonitored()) {
            output.emitWatermark(new Watermark(guard.rule().watermark(emitted)));
        }
    }
}
