package dev.tidemark.internal.generator;

import java.io.Serializable;

/** Takes the place of {@code onLate}, for the violation handlers of Flink's old extractor. */
public interface LateHandler extends Serializable {
    void onLate(long timestamp, long newest);
}
