package dev.tidemark.internal.operator;

import org.apache.flink.api.common.state.ListStateDescriptor;
import org.apache.flink.api.common.typeutils.base.array.LongPrimitiveArraySerializer;

/**
 * The format of {@code CheckpointedWatermarks} in checkpoints and savepoints. Every later release must read it.
 *
 * <p>It is a union list with one {@code long[]} for each subtask, so it names no class of ours. The first number is the
 * format's version. In version 1, the watermark follows, and then 1 if the subtask was idle or else 0.
 */
final class StoredWatermarks {
    private static final long VERSION = 1;

    private StoredWatermarks() {}

    static ListStateDescriptor<long[]> descriptor() {
        return new ListStateDescriptor<>("tidemark-watermarks", LongPrimitiveArraySerializer.INSTANCE);
    }

    static long[] entry(long watermark, boolean isIdle) {
        return new long[] {VERSION, watermark, isIdle ? 1 : 0};
    }

    /** What Flink makes of them after a shuffle: the lowest of the active ones, or the highest if all are idle. */
    static long combine(Iterable<long[]> entries) {
        long lowestActive = Long.MAX_VALUE;
        long highest = Long.MIN_VALUE;
        for (long[] entry : entries) {
            if (entry[0] != VERSION) {
                throw new IllegalStateException("CheckpointedWatermarks cannot read version " + entry[0]
                        + " of its state. Restore it with the Tidemark release that wrote it, or a later one.");
            }
            lowestActive = entry[2] == 0 ? Math.min(lowestActive, entry[1]) : lowestActive;
            highest = Math.max(highest, entry[1]);
        }
        return Math.min(lowestActive, highest);
    }
}
