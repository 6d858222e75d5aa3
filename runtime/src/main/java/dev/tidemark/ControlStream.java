package dev.tidemark;

import dev.tidemark.internal.operator.OutsideEventTime;
import dev.tidemark.internal.operator.Parallelism;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;

/** For rules, settings and the like, which have no part in a job's event time. */
public final class ControlStream {
    private ControlStream() {}

    /**
     * The same records, as a stream that neither holds back nor pushes on the one it is connected to, also after it ends.
     * Its source needs no watermarks. Call {@code broadcast} or {@code keyBy} on the result.
     */
    public static <T> SingleOutputStreamOperator<T> of(DataStream<T> stream) {
        return Parallelism.sameAs(stream, OutsideEventTime.of(stream).name("Control stream"));
    }
}
