package dev.tidemark.internal.observer;

import static dev.tidemark.internal.watermark.Millis.NONE;

import dev.tidemark.internal.watermark.GuardView;
import dev.tidemark.internal.watermark.GuardView.LeftOut;
import dev.tidemark.internal.watermark.MachineClock;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** How one split stood at its last tick. Moments are on the clock of the {@link StallWatch}, unless they say otherwise. */
final class SplitStatus {
    private final LongSupplier activityClock;

    private @Nullable String name;
    private Supplier<@Nullable String> lastOrigin = () -> null;
    private long time = NONE;
    private long movedAt;
    private long recordAt = NONE;
    private boolean hadRecords;
    private long lastSeen = NONE;
    private long lastLead;
    private long activity;

    // The uptime at which the guard began to hold records back, and its newest time then.
    private long heldSince = NONE;
    private long heldAt;

    private long heldFor;
    private long heldTime;
    private boolean holdsAmidDisorder;

    SplitStatus(@Nullable String name, LongSupplier activityClock) {
        this.name = name;
        this.activityClock = activityClock;
    }

    void nameSenderWith(Supplier<@Nullable String> origin) {
        lastOrigin = origin;
    }

    void onActivity(SubtaskReporter subtask) {
        hadRecords = true;
        name = name == null ? subtask.currentName() : name;
    }

    void onRecord(long recordTime, long lead) {
        lastSeen = recordTime;
        lastLead = lead;
    }

    void onTick(long now, long nextTime) {
        movedAt = nextTime > time || recordAt == NONE ? now : movedAt;
        recordAt = hadRecords ? now : recordAt;
        hadRecords = false;
        time = nextTime;
    }

    /** The guard is null while it holds nothing back, because it is off or the split is idle. */
    void measureHold(@Nullable GuardView guard, MachineClock clock) {
        boolean isLeftOut = guard != null && guard.leftOut() != LeftOut.NONE;
        long disputed = guard == null || isLeftOut ? NONE : guard.disputed();
        heldTime = guard == null ? NONE : isLeftOut ? lastSeen : Math.max(guard.front(), disputed);
        holdsAmidDisorder = disputed != NONE;
        if (guard == null || heldTime <= guard.newest()) {
            heldSince = NONE;
            heldFor = 0;
            return;
        }
        long uptime = clock.uptimeMillis();
        boolean hasMoved = guard.newest() > heldAt;
        heldSince = heldSince == NONE || (hasMoved && !isLeftOut) ? uptime : heldSince;
        heldAt = guard.newest();
        // Where time moves with the clock, no result waits for longer than its record was ahead.
        heldFor = Math.min(uptime - heldSince, guard.leftOut().movesTime() ? lastLead : Long.MAX_VALUE);
    }

    /** Whether alignment has kept it from being read since this was last asked. */
    boolean wasPaused() {
        long before = activity;
        activity = activityClock.getAsLong();
        return activity == before;
    }

    /** Null unless its source has told. */
    @Nullable
    String name() {
        return name;
    }

    /** What its watermark stands for. */
    long time() {
        return time;
    }

    long movedAt() {
        return movedAt;
    }

    /** When it last had a record, or {@code NONE}. */
    long recordAt() {
        return recordAt;
    }

    /** For how long the guard has kept its latest records from moving time. */
    long heldFor() {
        return heldFor;
    }

    /** One of the times that are held. */
    long heldTime() {
        return heldTime;
    }

    boolean holdsAmidDisorder() {
        return holdsAmidDisorder;
    }

    /** The time of its last record that was not an ordinary one. */
    long lastSeen() {
        return lastSeen;
    }

    /** How far that was beyond the clock, if it was left out. */
    long lastLead() {
        return lastLead;
    }

    @Nullable
    String lastOrigin() {
        return lastOrigin.get();
    }
}
