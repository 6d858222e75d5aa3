package dev.tidemark;

import static java.util.Objects.requireNonNull;

import dev.tidemark.internal.operator.WatermarkRestorer;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.KeyedStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;

/**
 * Makes a stream's watermark survive a restore.
 *
 * <p>Flink starts with no watermark after a failover or a savepoint. A late record can then fire a window again that had
 * closed, with itself as the only content. With this class, the stream starts from the lowest watermark that any of its
 * subtasks had, leaving out those that were idle. If a watermark is over a day beyond the clock, or the records after it
 * carry on from before it, the one before it is brought back.
 *
 * <p>With unaligned checkpoints, some closed windows can still fire again.
 *
 * <p>Do not restore this state if you rewind the source, because every record would be late.
 */
public final class CheckpointedWatermarks {
    private CheckpointedWatermarks() {}

    /**
     * The same records and watermarks. Give the result a {@code uid}, as it has state.
     *
     * <p>An operator after a shuffle has the restored watermark only once it has heard from every subtask. So a late
     * record waits until two seconds after the restore. If tasks can take longer than that to start, use
     * {@link #of(KeyedStream, String)}.
     */
    public static <T> SingleOutputStreamOperator<T> of(DataStream<T> stream) {
        return WatermarkRestorer.beforeShuffle(stream);
    }

    /**
     * The same for a keyed stream. A window or a process function on the result has the restored watermark before any
     * record. Anything else, such as a join, shuffles the records again, and so gains nothing from this form. On Flink 2,
     * call {@code enableAsyncState()} on the result.
     *
     * @param uid the id of the watermark's state in savepoints
     */
    public static <T, K> KeyedStream<T, K> of(KeyedStream<T, K> stream, String uid) {
        return WatermarkRestorer.afterShuffle(stream, requireNonNull(uid, "uid"));
    }
}
