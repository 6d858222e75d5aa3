package dev.tidemark.benchmark;

import dev.tidemark.sql.function.EventTimeFunction;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.SplittableRandom;
import org.apache.flink.table.data.StringData;
import org.apache.flink.table.data.TimestampData;
import org.apache.flink.table.functions.FunctionContext;
import org.apache.flink.table.utils.DateTimeUtils;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One call of a SQL function, as the planner's generated code makes it, on text that is still bytes. */
@State(Scope.Thread)
public class FunctionBenchmark {
    private final EventTimeFunction function =
            new EventTimeFunction("EVENT_TIME", Events.LOCAL_PATTERN, ZoneOffset.UTC);
    private final StringData pattern = StringData.fromString(Events.LOCAL_PATTERN);
    private final StringData zone = StringData.fromString("UTC");
    private final byte[][] texts = new SplittableRandom(1)
            .longs(Inputs.COUNT, 0, Duration.ofDays(6 * 365).toSeconds())
            .mapToObj(second -> Inputs.LONG_AGO.plusSeconds(second).atZone(ZoneOffset.UTC))
            .map(DateTimeFormatter.ofPattern(Events.LOCAL_PATTERN)::format)
            .map(text -> text.getBytes(StandardCharsets.UTF_8))
            .toArray(byte[][]::new);

    private int index;

    @Setup
    public void checkThatBothAgree() {
        function.open(new FunctionContext(null));
        for (int i = 0; i < Inputs.COUNT; i++) {
            TimestampData ours = eventTime();
            index--;
            if (!toTimestamp().equals(ours)) {
                throw new IllegalStateException("The functions disagree on text " + i);
            }
        }
    }

    private StringData next() {
        index = (index + 1) & (Inputs.COUNT - 1);
        return StringData.fromBytes(texts[index]);
    }

    @Benchmark
    public @Nullable TimestampData eventTime() {
        return function.eval(next(), pattern, zone);
    }

    @Benchmark
    public TimestampData toTimestamp() {
        return DateTimeUtils.parseTimestampData(next().toString(), pattern.toString());
    }
}
