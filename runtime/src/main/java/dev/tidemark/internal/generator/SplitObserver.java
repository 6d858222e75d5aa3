package dev.tidemark.internal.generator;

import dev.tidemark.internal.watermark.OutlierGuard.Verdict;

/** Is told what happens in one split, and is never asked. Throwing is its only way to affect a job. */
public interface SplitObserver<T> {
    /** The split has had its first record since the last tick. */
    default void onActivity() {}

    /** The guard has found a record ordinary, and the interest does not pass over it. */
    default void onUnusualRecord(T event, long time, Interest interest) {}

    /** One of the records that are passed over was this far behind the guard's front. */
    default void onSample(long behind, Interest interest) {}

    /** Any other record has come, which the guard has not seen yet. */
    default void onRecord(T event, long time) {}

    /** The guard has seen that record. It sees none that cannot move time. */
    default void onVerdict(T event, long time, Verdict verdict, Interest interest) {}

    /** The guard has decided on a later time. */
    default void onAdvance(long from, long to) {}

    /**
     * The split has been ticked.
     *
     * @param time what the split's watermark stands for
     * @param quietAdvance how far the present silence has moved that
     */
    default void onTick(long time, long quietAdvance, boolean isIdle) {}

    /** The split has ended, and the guard may still owe the subtask a watermark. */
    default void onTickAfterEnd() {}

    /** Which of the ordinary records the observer is told of. That has no bearing on what the guard makes of them. */
    interface Interest {
        /** None that is at most this far behind the guard's front, and within the lag. */
        void passOverUpTo(long behind);

        /** But for the one that comes after so many more. */
        void sampleAfter(int records);
    }
}
