package dev.tidemark.internal.operator;

import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;

/** Keeps an added operator from changing how a stream is spread over subtasks. */
public final class Parallelism {
    private Parallelism() {}

    /** With another parallelism than its input, Flink would shuffle the records and lose their order. */
    public static <T> SingleOutputStreamOperator<T> sameAs(DataStream<?> input, SingleOutputStreamOperator<T> added) {
        // One that is set without need would no longer follow an adaptive scheduler.
        return added.getParallelism() == input.getParallelism() ? added : added.setParallelism(input.getParallelism());
    }
}
