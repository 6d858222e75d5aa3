package dev.tidemark.internal.generator;

import dev.tidemark.internal.watermark.OutlierGuard.Verdict;

/** Is told what happens in one split, and is never asked. Throwing is its only way to affect a job. */
public interface SplitObserver<T> {
    /** The split has had its first record since the last tick. */
    default void onActivity() {}

    /** The guard has admitted a record that was this far behind its front. Nearly all records come only here. */
    default void onOrdinaryRecord(T event, long time, long behind) {}

    /** Any other record has come, which the guard has not seen yet. */
    default void onRecord(T event, long time) {}

    /** The guard has seen that record. It sees none that cannot move time. */
    default void onVerdict(T event, long time, Verdict verdict) {}

    /** The guard has decided on a later time. */
    default void onAdvance(long from, long to) {}

    /**
     * The split has been ticked.
     *
     * @param time what the split's watermark stands for
     * @param quietAdvance how far the present silence has moved that
     */
    default void onTick(long time, long quietAdvance, boolean isIdle) {}
}
