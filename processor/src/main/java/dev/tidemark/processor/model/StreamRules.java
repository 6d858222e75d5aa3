package dev.tidemark.processor.model;

import dev.tidemark.OnInvalid;
import dev.tidemark.OnLate;
import dev.tidemark.Watermarks;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * The attributes that shape the strategy.
 *
 * @param maxAhead null unless the user set a duration
 */
public record StreamRules(
        Duration maxLag,
        Watermarks watermarks,
        @Nullable Duration idleness,
        boolean guarded,
        @Nullable Duration maxAhead,
        OnLate onLate,
        OnInvalid onInvalid) {

    /** Whether Flink's old extractor classes can do all that these rules ask. */
    public boolean fitOldExtractors() {
        return watermarks == Watermarks.PERIODIC && idleness == null && onInvalid == OnInvalid.FAIL;
    }
}
