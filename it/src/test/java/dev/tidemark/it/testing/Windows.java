package dev.tidemark.it.testing;

import dev.tidemark.example.Count;
import java.time.Duration;
import java.util.List;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.KeyedStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.api.windowing.assigners.TumblingEventTimeWindows;
import org.apache.flink.util.OutputTag;

/** Windows of one second that account for every record, as lines: "counted 5" or "late 1". */
public final class Windows {
    private static final TumblingEventTimeWindows SECONDS = TumblingEventTimeWindows.of(Duration.ofSeconds(1));

    private Windows() {}

    public static <T> DataStream<String> accountFor(DataStream<T> timed) {
        OutputTag<T> late = new OutputTag<>("late", timed.getType());
        return lines(timed.windowAll(SECONDS).sideOutputLateData(late).aggregate(new Count<>()), late);
    }

    public static <T> DataStream<String> accountByKey(KeyedStream<T, ?> timed) {
        OutputTag<T> late = new OutputTag<>("late", timed.getType());
        return lines(timed.window(SECONDS).sideOutputLateData(late).aggregate(new Count<>()), late);
    }

    private static DataStream<String> lines(SingleOutputStreamOperator<Long> counts, OutputTag<?> late) {
        counts.uid("windows");
        return counts.map(count -> "counted " + count)
                .union(counts.getSideOutput(late).map(record -> "late 1"));
    }

    public static long counted(List<String> lines) {
        return sum(lines, "counted ");
    }

    public static long late(List<String> lines) {
        return sum(lines, "late ");
    }

    private static long sum(List<String> lines, String kind) {
        return lines.stream()
                .filter(line -> line.startsWith(kind))
                .mapToLong(line -> Long.parseLong(line.substring(kind.length())))
                .sum();
    }
}
