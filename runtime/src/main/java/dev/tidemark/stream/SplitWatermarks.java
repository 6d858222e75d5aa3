package dev.tidemark.stream;

import org.apache.flink.api.common.eventtime.TimestampAssigner;
import org.apache.flink.api.common.eventtime.Watermark;
import org.apache.flink.api.common.eventtime.WatermarkGenerator;
import org.apache.flink.api.common.eventtime.WatermarkOutput;
import org.jspecify.annotations.Nullable;

/** One split's periodic watermarks: the newest time that counts, less {@code maxLag}, less 1 ms. */
public class SplitWatermarks<T> implements WatermarkGenerator<T> {
    /** The value of {@link #newest} until a record counts. */
    public static final long NONE = Long.MIN_VALUE;

    private final long maxLag;
    private final @Nullable OutlierGuard guard;
    private final WatermarkObserver observer;

    private long newest = NONE;
    private boolean sawRecord;

    // Two bounds that let an ordinary record through on two comparisons, without a look at any clock.
    /** Up to here, the guard would simply count a record. */
    private long ceiling = NONE;
    /** The furthest that a record has been behind within maxLag. It is a real distance, so it cannot overflow. */
    private long knownDisorder;

    SplitWatermarks(long maxLag, @Nullable OutlierGuard guard, WatermarkObserver observer) {
        this.maxLag = maxLag;
        this.guard = guard;
        this.observer = observer;
    }

    @Override
    public void onEvent(T event, long timestamp, WatermarkOutput output) {
        count(timestamp);
    }

    /** Lets a record move time, as far as the guard allows. */
    public final void count(long timestamp) {
        if (timestamp <= ceiling && timestamp >= newest - knownDisorder) {
            newest = Math.max(newest, timestamp);
            return;
        }
        measure(timestamp);
        if (timestamp > ceiling) {
            admit(timestamp);
        }
    }

    @Override
    public final void onPeriodicEmit(WatermarkOutput output) {
        if (guard != null) {
            newest = guard.tick(newest);
            ceiling = guard.ceiling(newest);
        }
        observer.onTick();
        // Even an unchanged watermark is emitted, because that is what wakes an idle split.
        if (sawRecord) {
            emit(output);
        }
    }

    /** The largest time that has counted, or {@link #NONE}. */
    public final long newest() {
        return newest;
    }

    /** The next record would simply count if it is no later than this. {@link #NONE} if that depends on more. */
    public long ceiling() {
        return ceiling;
    }

    public final long watermark() {
        return Millis.minus(Millis.minus(newest, maxLag), 1);
    }

    /** Reports how far behind a record is, without letting it move time. */
    final void measure(long timestamp) {
        if (timestamp == TimestampAssigner.NO_TIMESTAMP) {
            return;
        }
        sawRecord = true;
        long behind = Millis.behind(timestamp, newest);
        if (behind > maxLag) {
            observer.onLate(timestamp, behind);
        } else if (behind > knownDisorder) {
            knownDisorder = behind;
            observer.onFurthestBehind(behind);
        }
    }

    private void admit(long timestamp) {
        if (guard == null) {
            newest = Math.max(newest, timestamp);
            ceiling = Long.MAX_VALUE;
        } else {
            newest = guard.admit(timestamp, newest);
            ceiling = guard.ceiling(newest);
        }
    }

    final void emit(WatermarkOutput output) {
        output.emitWatermark(new Watermark(watermark()));
    }
}
