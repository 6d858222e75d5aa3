package dev.tidemark.internal.generator;

import static dev.tidemark.internal.watermark.Millis.NONE;

import dev.tidemark.internal.watermark.MachineClock;
import dev.tidemark.internal.watermark.Millis;
import dev.tidemark.internal.watermark.OutlierGuard;
import org.apache.flink.api.common.eventtime.WatermarkGenerator;
import org.apache.flink.api.common.eventtime.WatermarkOutput;

/**
 * Applies the periodic rule where nothing ticks, as in a function of SQL's. It decides as the records come. While they
 * come faster than ticks would, it lets the next ones judge a leap first.
 */
public final class UntickedWatermarks<T> implements WatermarkGenerator<T> {
    private static final long TICK = 200;

    /** Reading the clock for every record would take a twentieth of a query's time. */
    private static final int BUSY_RECORDS = 64;

    /** In a wary split every record waits. After this many in one tick, they are decided only when the clock is read. */
    private static final int MOST_DECISIONS = 1024;

    /** So many records that are late already can refute a time. */
    private static final int MOST_OBJECTIONS = 3;

    private final SplitWatermarks<T> periodic;
    private final OutlierGuard guard;
    private final MachineClock clock;
    private final long idleTimeout;
    private final boolean isChangelog;

    private long lookedAt;
    private long tickedAt;
    private long timeAtLook = NONE;
    private int untilLook;
    private int decisions;

    /** The leap that waits for its judges, or {@code NONE}. */
    private long doubted = NONE;

    private int objections;

    // Gauges read these on another thread, also while no record comes.
    private volatile long movedAt;
    private volatile long heldSince = NONE;

    /** The settings' idleness only tells when whoever calls this has gone idle. */
    public UntickedWatermarks(SplitWatermarks<T> periodic, OutlierGuard guard, WatermarkSettings<T> settings) {
        this.periodic = periodic;
        this.guard = guard;
        this.isChangelog = settings.isChangelog;
        this.clock = settings.clock;
        this.idleTimeout = settings.idleness == null ? Long.MAX_VALUE : settings.idleness.toMillis();
        this.lookedAt = clock.uptimeMillis();
        this.tickedAt = lookedAt;
        this.movedAt = lookedAt;
    }

    @Override
    public void onEvent(T event, long timestamp, WatermarkOutput output) {
        boolean needsNoLook = untilLook > 0 && timestamp < timeAtLook + TICK && doubted == NONE;
        if (needsNoLook && periodic.emitByShortCut(event, timestamp, output)) {
            untilLook--;
        } else {
            inspect(event, timestamp, output);
        }
    }

    private void inspect(T event, long timestamp, WatermarkOutput output) {
        long previousAt = lookedAt;
        if (doubted == NONE && guard.needsNoTimes()) {
            // The short cut's records must count before this one can object to them.
            periodic.countAtOnce();
        } else if (doubted != NONE && guard.rule().isWithinStep(doubted, timestamp)) {
            decideOn(doubted, output);
        }
        boolean isFirst = guard.highest() == NONE;
        boolean isLeap = !guard.rule().isWithinStep(timestamp, guard.front()) && !isChangelog;
        periodic.onEvent(event, timestamp, output);
        periodic.updateGuard();
        boolean waitsForJudges = doubted == NONE
                ? isLeap && doubt(timestamp, previousAt, isFirst)
                : guard.front() == doubted && ++objections < MOST_OBJECTIONS;
        if (!waitsForJudges) {
            decideOn(timestamp, output);
        }
        periodic.emitIfAdvanced(output);
    }

    /** Returns false if records come so slowly that a tick would have come before the next. The first cannot tell. */
    private boolean doubt(long leap, long previousAt, boolean isFirst) {
        long now = clock.uptimeMillis();
        if (now - previousAt >= TICK && !isFirst) {
            return false;
        }
        doubted = leap;
        objections = 0;
        onLook(now, true);
        return true;
    }

    private void decideOn(long timestamp, WatermarkOutput output) {
        doubted = NONE;
        periodic.countAtOnce();
        boolean waits = periodic.isWaitingFor(timestamp);
        if ((waits ? decisions < MOST_DECISIONS : heldSince != NONE)
                || --untilLook < 0
                || Millis.behind(timeAtLook, guard.current()) >= TICK) {
            long now = clock.uptimeMillis();
            if (waits) {
                decisions++;
                periodic.decide(now - lookedAt >= idleTimeout);
            }
            if (now - tickedAt >= TICK) {
                tickedAt = now;
                onPeriodicEmit(output);
            }
            untilLook = now == lookedAt || decisions >= MOST_DECISIONS ? BUSY_RECORDS : 0;
            onLook(now, periodic.isWaitingFor(Math.max(timestamp, guard.front())));
        }
    }

    private void onLook(long now, boolean isHolding) {
        boolean hasMoved = guard.current() > timeAtLook;
        heldSince = !isHolding || guard.rule().isOff() ? NONE : hasMoved || heldSince == NONE ? now : heldSince;
        movedAt = hasMoved ? now : movedAt;
        timeAtLook = guard.current();
        lookedAt = now;
    }

    @Override
    public void onPeriodicEmit(WatermarkOutput output) {
        decisions = 0;
        periodic.onPeriodicEmit(output);
    }

    public long heldMillis() {
        long since = heldSince;
        return since == NONE ? 0 : clock.uptimeMillis() - since;
    }

    public long stalledMillis() {
        return clock.uptimeMillis() - movedAt;
    }
}
