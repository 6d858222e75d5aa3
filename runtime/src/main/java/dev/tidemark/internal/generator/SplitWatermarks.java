package dev.tidemark.internal.generator;

import static dev.tidemark.internal.watermark.Millis.NONE;

import dev.tidemark.internal.compat.Releases;
import dev.tidemark.internal.convert.ReadContext;
import dev.tidemark.internal.report.BehindSampler;
import dev.tidemark.internal.watermark.GuardRule;
import dev.tidemark.internal.watermark.Millis;
import dev.tidemark.internal.watermark.OutlierGuard;
import java.util.function.LongSupplier;
import org.apache.flink.api.common.eventtime.TimestampAssigner;
import org.apache.flink.api.common.eventtime.Watermark;
import org.apache.flink.api.common.eventtime.WatermarkGenerator;
import org.apache.flink.api.common.eventtime.WatermarkGeneratorSupplier;
import org.apache.flink.api.common.eventtime.WatermarkOutput;
import org.jspecify.annotations.Nullable;

/**
 * One split's periodic watermarks: the newest time that counts, less {@code maxLag}, less 1 ms.
 *
 * <p>The tick of a subtask's first generator also ends each round. In {@code fromSource}, that generator usually has no
 * records, and is the only one that outlives the splits.
 */
public final class SplitWatermarks<T> implements WatermarkGenerator<T> {
    private final WatermarkSettings<T> settings;
    private final GuardRule rule;
    private final SplitGroup splits;
    private final boolean isFirst;
    private final OutlierGuard<T> guard;
    private final ReadContext assigner;
    private final BehindSampler sampler;
    private final LateRecords<T> lateRecords;
    private final @Nullable Idleness idleness;
    private final @Nullable QuietAdvance quiet;
    final SplitStatus status;

    // These let an ordinary record through on two comparisons, without a look at any clock.
    private long ceiling = NONE;
    private long newest;
    private long usualDisorder;

    // One countdown of ordinary records serves the sampler and the guard.
    private int untilSample = 1;
    private int samplePeriod = 1;
    private long toldAt = 1;

    /** The time that the last watermark stood for. */
    private long emitted = NONE;

    private boolean hadRecords;

    /** The first generator may stand for no split, and is taken for one only once it has had a record. */
    private boolean isSplit;

    /** The context is null in people's unit tests. */
    public SplitWatermarks(
            WatermarkSettings<T> settings, SubtaskState subtask, WatermarkGeneratorSupplier.@Nullable Context context) {
        LongSupplier activityClock =
                context == null ? settings.activityOrUptime(null) : Releases.activityClock(context);
        this.settings = settings;
        SplitGroup earlier = subtask.splits();
        this.isFirst = earlier == null;
        this.isSplit = !isFirst;
        this.splits = earlier == null ? subtask.start(new SplitGroup(settings, subtask, activityClock)) : earlier;
        this.rule = splits.rule;
        this.guard = new OutlierGuard<>(rule, settings.clock, new OutlierReports<>(settings, splits));
        this.assigner = subtask.assigner();
        this.sampler = splits.reporter.sampler();
        this.lateRecords = new LateRecords<>(settings, rule, splits.reporter);
        this.idleness = settings.idleness == null || context == null
                ? null
                : new Idleness(settings.idleness, context, settings.activityOrUptime(activityClock));
        this.quiet = settings.quietMillis == 0 ? null : new QuietAdvance(settings, splits, activityClock);
        this.status = new SplitStatus(settings.splitName, settings.activityOrUptime(activityClock));
    }

    @Override
    public void onEvent(T event, long timestamp, WatermarkOutput output) {
        if (timestamp < ceiling && timestamp >= newest - usualDisorder) {
            newest = Math.max(newest, timestamp);
            if (--untilSample == 0) {
                sample(timestamp);
            }
        } else {
            inspect(event, timestamp, true);
        }
    }

    private void sample(long timestamp) {
        long untold = toldAt - untilSample;
        samplePeriod = sampler.sample(newest - timestamp, samplePeriod);
        untilSample = samplePeriod;
        toldAt = untilSample + untold;
        usualDisorder = Math.min(sampler.usual(), settings.maxLagMillis);
    }

    /** The guard hears of ordinary records only when it is asked for, which keeps it out of their way. */
    OutlierGuard<T> guard() {
        if (toldAt != untilSample) {
            guard.onOrdinaryRecords(newest, toldAt - untilSample);
            toldAt = untilSample;
        }
        return guard;
    }

    /** For a record that may not be an ordinary one. The first after each tick always comes here. */
    void inspect(T event, long timestamp, boolean mayMoveTime) {
        newest = guard().newest();
        if (mayMoveTime && ceiling != NONE && timestamp < guard().ceiling() && !rule.isLate(timestamp, newest)) {
            sampler.countUnusual(Millis.behind(timestamp, newest));
            newest = Math.max(newest, timestamp);
            toldAt++;
            ceiling = guard().ceiling();
            usualDisorder = Math.min(sampler.usual(), settings.maxLagMillis);
            return;
        }
        if (quiet != null) {
            quiet.onRecord();
        }
        // A split whose records are all set aside must be able to go idle.
        if (!hadRecords && (timestamp != TimestampAssigner.NO_TIMESTAMP || !settings.triaged)) {
            onFirstRecordSinceTick();
        }
        if (timestamp == TimestampAssigner.NO_TIMESTAMP) {
            return;
        }
        status.lastSeen = timestamp;
        splits.onRecord(this);
        if (settings.marksInvalid(timestamp)) {
            return;
        }
        if (guard().current() == NONE && !rule.isLate(timestamp, splits.time())) {
            lateRecords.checkEarly(event, timestamp, guard().likelyNewest());
        } else {
            // Only silence takes the watermark beyond the newest time, but an objection can take that back below it.
            long newestEmitted = quiet == null ? Math.max(guard().current(), emitted) : guard().current();
            lateRecords.check(event, timestamp, newestEmitted, emitted, splits.time());
        }
        if (mayMoveTime) {
            long before = guard().current();
            guard().onRecord(event, timestamp, assigner.recordTimestamp());
            lateRecords.onAdvance(before, guard().current());
        }
        // Records that wait are measured against each other, or a fast replay would seem to be in order.
        long front =
                Math.max(guard().current(), timestamp > guard().newest() ? guard().likelyNewest() : guard().newest());
        sampler.count(Millis.behind(timestamp, Math.max(front, emitted)));

        // A record that looks ordinary may be late behind a time that silence or other splits have moved. Before 1970,
        // so would the time that marks an invalid record.
        boolean isPassed =
                Math.max(Math.max(emitted, splits.time()), Math.max(front, WatermarkSettings.TIME_OF_INVALID))
                        > guard().newest();
        newest = guard().newest();
        ceiling = isPassed ? NONE : guard().ceiling();
    }

    private void onFirstRecordSinceTick() {
        hadRecords = true;
        splits.stalls.onRecords();
        SilenceMonitor monitor = splits.subtask.silenceMonitor;
        status.name = status.name == null && monitor != null ? monitor.currentName() : status.name;
        if (!isSplit) {
            isSplit = true;
            splits.forgetTime();
        }
    }

    @Override
    public void onPeriodicEmit(WatermarkOutput output) {
        long ofEndedSplits = isSplit ? NONE : splits.advanceEndedSplits();
        boolean canAdvance = quiet != null && quiet.onTick(guard().likelyNewest());
        status.isIdle = idleness != null && idleness.onTick(hadRecords || canAdvance || ofEndedSplits != NONE, output);
        status.heldFor = 0;
        if (status.isIdle) {
            lateRecords.onIdle();
        } else {
            status.heldFor = decide(idleness != null && idleness.cannotWait());
            emit(Math.max(ofEndedSplits, quiet == null ? guard().current() : quiet.move(guard().current())), output);
        }
        if (isSplit) {
            status.onTick(splits.stalls.now(), emitted, hadRecords);
            splits.stalls.onSplit(status);
            splits.round.add(status, quiet != null && quiet.isConfirmed());
        }
        hadRecords = false;
        ceiling = NONE;
        if (isFirst) {
            splits.endRound(status.isIdle);
        }
    }

    /** Lets the guard decide what counts. Returns how long it has been holding time back. */
    long decide(boolean cannotWait) {
        ceiling = NONE;
        long before = guard().current();
        long heldFor = guard().onTick(cannotWait);
        lateRecords.onAdvance(before, guard().current());
        return heldFor;
    }

    /** As Flink's own generator does, it emits also when it has no time, unless that would undo its source's idleness. */
    private void emit(long time, WatermarkOutput output) {
        emitted = Math.max(emitted, time);
        if (emitted != NONE || splits.subtask.silenceMonitor == null) {
            output.emitWatermark(new Watermark(rule.watermark(emitted)));
        }
    }

    /** Whether a record's time has yet to count. */
    boolean isWaitingFor(long timestamp) {
        return timestamp > guard().settled();
    }

    /** Emits what the last record has brought about, without waiting for a tick. */
    void emitIfAdvanced(WatermarkOutput output) {
        if (guard().current() > emitted) {
            emit(guard().current(), output);
        }
    }
}
