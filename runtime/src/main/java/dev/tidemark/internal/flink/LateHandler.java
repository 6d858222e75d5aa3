package dev.tidemark.internal.flink;

import java.io.Serializable;

/** Takes the place of {@code onLate}, for the violation handlers of Flink's old extractor. */
interface LateHandler extends Serializable {
    void onLate(long timestamp, long newest);
}
