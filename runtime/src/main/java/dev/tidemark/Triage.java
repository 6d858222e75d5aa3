package dev.tidemark;

import dev.tidemark.internal.operator.InvalidStream;
import dev.tidemark.internal.operator.Parallelism;
import dev.tidemark.internal.operator.TriageSplitter;
import dev.tidemark.internal.strategy.GuardedStrategy;
import java.time.Duration;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.connector.source.Source;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.util.OutputTag;

/**
 * Keeps a job alive through records whose time cannot be read, without losing them.
 *
 * <p>One call assigns timestamps and takes the invalid records aside, so no record without a time can reach a window.
 * Records from the far future go the same way, since a window would keep them for years; see {@link #setAsideAhead}.
 *
 * <p>Nothing is dropped unasked: unless {@link #invalid()} or {@link #discardInvalid()} is called, such a record fails
 * the job.
 *
 * @param <T> the type of the records
 */
public final class Triage<T> {
    private final SingleOutputStreamOperator<T> timed;
    private final SingleOutputStreamOperator<T> valid;
    private final OutputTag<InvalidRecord<T>> invalidTag;
    private final TriageSplitter<T> splitter;
    private final GuardedStrategy<T> strategy;

    private Triage(SingleOutputStreamOperator<T> timed, GuardedStrategy<T> strategy) {
        this.timed = timed;
        this.strategy = strategy;
        this.invalidTag = InvalidStream.tagFor(timed.getType());
        this.splitter = new TriageSplitter<>(strategy, invalidTag);
        this.valid = Parallelism.sameAs(
                timed, timed.process(splitter).returns(timed.getType()).name("Triage"));
    }

    /** As {@code env.fromSource}, with watermarks per split. */
    public static <T> Triage<T> fromSource(
            StreamExecutionEnvironment env,
            Source<T, ?, ?> source,
            EventTimeStrategy<? super T> strategy,
            String name) {
        GuardedStrategy<T> triaged = GuardedStrategy.from(strategy.<T>narrow()).triaged();
        return new Triage<>(env.fromSource(source, triaged, name), triaged);
    }

    /** For a source whose type Flink cannot work out by itself. */
    public static <T> Triage<T> fromSource(
            StreamExecutionEnvironment env,
            Source<T, ?, ?> source,
            EventTimeStrategy<? super T> strategy,
            String name,
            TypeInformation<T> type) {
        GuardedStrategy<T> triaged = GuardedStrategy.from(strategy.<T>narrow()).triaged();
        return new Triage<>(env.fromSource(source, triaged, name, type), triaged);
    }

    /** As {@code stream.assignTimestampsAndWatermarks}. */
    public static <T> Triage<T> of(DataStream<T> stream, EventTimeStrategy<? super T> strategy) {
        GuardedStrategy<T> triaged = GuardedStrategy.from(strategy.<T>narrow()).triaged();
        return new Triage<>(stream.assignTimestampsAndWatermarks(triaged), triaged);
    }

    /** Gives the source, or the timestamp operator, this id in savepoints. It keeps a source's stored offsets. */
    public Triage<T> uid(String uid) {
        timed.uid(uid);
        valid.uid(uid + "-triage");
        return this;
    }

    /** Sets the parallelism of the source, or the timestamp operator, and of the triage after it. */
    public Triage<T> setParallelism(int parallelism) {
        timed.setParallelism(parallelism);
        valid.setParallelism(parallelism);
        return this;
    }

    /**
     * Sets aside every record whose time is more than this beyond the machine's clock. The default is a day plus
     * {@link EventTime#maxAhead}, so that a wrong zone cannot empty the stream.
     */
    public Triage<T> setAsideAhead(Duration limit) {
        strategy.setAsideAhead(limit);
        return this;
    }

    /** The records that have a time, with their timestamps and watermarks. */
    public DataStream<T> valid() {
        return valid;
    }

    /**
     * The other records, which need a sink. Their timestamp is Flink's {@code NO_TIMESTAMP}, so they fit no event-time
     * window.
     */
    public DataStream<InvalidRecord<T>> invalid() {
        splitter.keepInvalid();
        return new InvalidStream<>(valid, invalidTag);
    }

    /** Lets the job drop the records that are not valid. They are still counted and logged. */
    public Triage<T> discardInvalid() {
        splitter.discardInvalid();
        return this;
    }
}
