package dev.tidemark.stream;

import dev.tidemark.EventTimeStrategy;
import dev.tidemark.OnInvalid;
import dev.tidemark.OnLate;
import dev.tidemark.Watermarks;
import dev.tidemark.convert.TimeReader;
import java.io.Serializable;
import java.time.Duration;
import org.apache.flink.api.common.eventtime.WatermarkAlignmentParams;
import org.jspecify.annotations.Nullable;

/** A strategy's values. A copy is changed only before a strategy takes it into a final field. */
final class Settings<T> implements Serializable {
    private static final long serialVersionUID = 1L;

    /** The {@link #maxAheadMillis} that turns the guard off. */
    static final long GUARD_OFF = -1;

    final TimeReader<? super T> reader;
    long maxLagMillis;
    long maxAheadMillis = Duration.ofMinutes(15).toMillis();
    Watermarks watermarks = Watermarks.PERIODIC;
    OnLate onLate = OnLate.LOG;
    OnInvalid onInvalid = OnInvalid.FAIL;
    EventTimeStrategy.@Nullable MarkerPredicate<? super T> markers;

    @Nullable
    LateHandler lateHandler;

    @Nullable
    Duration idleness;

    WatermarkAlignmentParams alignment = WatermarkAlignmentParams.WATERMARK_ALIGNMENT_DISABLED;
    MachineClock clock = MachineClock.system();

    Settings(TimeReader<? super T> reader) {
        this.reader = reader;
    }

    <E extends T> Settings<E> copy() {
        Settings<E> copy = new Settings<>(reader);
        copy.maxLagMillis = maxLagMillis;
        copy.maxAheadMillis = maxAheadMillis;
        copy.watermarks = watermarks;
        copy.onLate = onLate;
        copy.onInvalid = onInvalid;
        copy.markers = markers;
        copy.lateHandler = lateHandler;
        copy.idleness = idleness;
        copy.alignment = alignment;
        copy.clock = clock;
        return copy;
    }
}
