package dev.tidemark.internal.report;

/** Why a record is late. Each cause has its own cure. */
public enum LateCause {
    /** It is further out of order than {@code maxLag}. */
    DISORDER,
    /** The same, but it came before the first watermark, and so is not late. */
    NO_WATERMARK_YET,
    /** It carries on from before a jump that has counted, so that jump was probably wrong. */
    JUMP,
    /** It is further behind than disorder explains: it was delivered very late, or a time is wrong. */
    FAR_BEHIND,
    /** It would be on time, had silence not moved time on. */
    SILENCE,
    /** It is on time in its split, but the others moved on while that was idle. */
    IDLE_SPLIT,
    /** It is on time in its split, but the others had moved on before that was opened. */
    NEW_SPLIT
}
