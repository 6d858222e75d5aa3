package dev.tidemark.internal.watermark;

/** Why a record is late. Each cause has its own cure. */
public enum LateCause {
    /** It is further out of order than {@code maxLag}. */
    DISORDER,
    /** It carries on from before a jump that has counted, so that jump was probably wrong. */
    JUMP,
    /** It is so far behind that it, or the newest time, is probably wrong. */
    WRONG_TIME,
    /** It would be on time, had silence not moved time on. */
    SILENCE
}
