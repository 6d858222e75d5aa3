package dev.tidemark.replay;

import static java.util.Objects.requireNonNull;

import dev.tidemark.EventTimeStrategy;
import dev.tidemark.replay.report.Replay;
import dev.tidemark.replay.report.Report;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Records in order of arrival, and what their source knew about each. Each {@code with…} method returns a copy. */
public final class Sample<T> {
    /** Many more would be keys, which have no watermarks of their own. */
    private static final int MAX_PARTITIONS = 4096;

    private final Consumer<Consumer<T>> records;
    private final @Nullable Function<? super T, ?> partition;
    private final @Nullable ToLongFunction<? super T> timestamp;
    private final @Nullable ToLongFunction<? super T> line;

    private Sample(
            Consumer<Consumer<T>> records,
            @Nullable Function<? super T, ?> partition,
            @Nullable ToLongFunction<? super T> timestamp,
            @Nullable ToLongFunction<? super T> line) {
        this.records = records;
        this.partition = partition;
        this.timestamp = timestamp;
        this.line = line;
    }

    public static <T> Sample<T> of(Iterable<T> records) {
        return new Sample<>(records::forEach, null, null, null);
    }

    /** It serves one report, and does not close the stream. */
    public static <T> Sample<T> of(Stream<T> records) {
        return new Sample<>(records.sequential()::forEachOrdered, null, null, null);
    }

    /** Gives each partition its own watermark, as a source does. There may be up to 4,096. */
    public Sample<T> withPartitions(Function<? super T, ?> partition) {
        return new Sample<>(records, requireNonNull(partition, "partition"), timestamp, line);
    }

    /** Gives each record the timestamp that its source would, such as Kafka's; {@link Long#MIN_VALUE} is none. */
    public Sample<T> withSourceTimestamps(ToLongFunction<? super T> timestamp) {
        return new Sample<>(records, partition, requireNonNull(timestamp, "timestamp"), line);
    }

    /** Has the report name invalid records by their line in a file, and not by their position. */
    public Sample<T> withLineNumbers(ToLongFunction<? super T> line) {
        return new Sample<>(records, partition, timestamp, requireNonNull(line, "line"));
    }

    Report replayThrough(EventTimeStrategy<T> strategy) {
        Replay<T> replay = new Replay<>(strategy, partition, timestamp, line);
        records.accept(record -> {
            replay.add(record);
            if (replay.partitions() > MAX_PARTITIONS) {
                throw new TooManyPartitionsException(MAX_PARTITIONS);
            }
        });
        return replay.finish();
    }
}
