package dev.tidemark.internal.generator;

import static dev.tidemark.internal.watermark.Millis.NONE;

import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** How one split stood at its last tick. Moments are on the clock of the {@link StallWatch}. */
final class SplitStatus {
    private final LongSupplier activityClock;

    /** Null unless its source has told. */
    @Nullable
    String name;

    Supplier<@Nullable String> lastOrigin = () -> null;

    /** What its watermark stands for. */
    long time = NONE;

    /** That of its last record that was not an ordinary one. */
    long lastSeen = NONE;

    long heldFor;
    long movedAt;
    long recordAt = NONE;
    boolean isIdle;
    private long activity;

    SplitStatus(@Nullable String name, LongSupplier activityClock) {
        this.name = name;
        this.activityClock = activityClock;
    }

    void onTick(long now, long nextTime, boolean hadRecords) {
        movedAt = nextTime > time || recordAt == NONE ? now : movedAt;
        recordAt = hadRecords ? now : recordAt;
        time = nextTime;
    }

    /** Whether alignment has kept it from being read since this was last asked. */
    boolean wasPaused() {
        long before = activity;
        activity = activityClock.getAsLong();
        return activity == before;
    }
}
