package dev.tidemark.internal.flink;

import dev.tidemark.EventTimeStrategy;
import dev.tidemark.OnInvalid;
import dev.tidemark.OnLate;
import dev.tidemark.Watermarks;
import dev.tidemark.convert.TimeReader;
import dev.tidemark.internal.report.Reporter;
import dev.tidemark.internal.report.Warnings;
import dev.tidemark.internal.watermark.GuardRule;
import dev.tidemark.internal.watermark.Idleness;
import dev.tidemark.internal.watermark.ShortSplits;
import java.io.Serializable;
import java.time.Duration;
import org.apache.flink.api.common.eventtime.WatermarkAlignmentParams;
import org.jspecify.annotations.Nullable;

/** A strategy's values. A copy is changed only before a strategy takes it into a final field. */
final class Settings<T> implements Serializable {
    private static final long serialVersionUID = 1L;

    /** The {@link #maxAheadMillis} that turns the guard off. */
    static final long GUARD_OFF = Long.MAX_VALUE;

    final TimeReader<? super T> reader;
    long maxLagMillis;
    long maxAheadMillis = Duration.ofMinutes(15).toMillis();
    Watermarks watermarks = Watermarks.PERIODIC;
    OnLate onLate = OnLate.LOG;
    OnInvalid onInvalid = OnInvalid.FAIL;
    EventTimeStrategy.@Nullable MarkerPredicate<? super T> markers;

    @Nullable
    LateHandler lateHandler;

    long idlenessMillis = Idleness.NEVER;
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
        copy.idlenessMillis = idlenessMillis;
        copy.alignment = alignment;
        copy.clock = clock;
        return copy;
    }

    GuardRule guardRule() {
        if (maxAheadMillis == GUARD_OFF) {
            return GuardRule.off(maxLagMillis);
        }
        if (markers != null) {
            return GuardRule.markers(maxLagMillis, maxAheadMillis);
        }
        return watermarks == Watermarks.PUNCTUATED
                ? GuardRule.punctuated(maxLagMillis, maxAheadMillis)
                : GuardRule.periodic(maxLagMillis, maxAheadMillis);
    }

    /** Every record that it gets was undecided, so none may count at once for being its first. */
    ShortSplits shortSplits() {
        return new ShortSplits(GuardRule.periodic(maxLagMillis, maxAheadMillis), clock::wallMillis);
    }

    /** Whether a time can be too far beyond the clock. */
    boolean hasHorizon() {
        return maxAheadMillis != GUARD_OFF && watermarks != Watermarks.NONE;
    }

    Warnings warnings() {
        return new Warnings(reader.member(), maxLagMillis, maxAheadMillis);
    }

    Reporter reporter(Subtask subtask) {
        return new Reporter(subtask.ledger, warnings(), clock::uptimeMillis);
    }
}
