package dev.tidemark.internal.flink;

import dev.tidemark.internal.convert.Arrival;
import dev.tidemark.internal.report.Ledger;
import dev.tidemark.internal.watermark.ShortSplits;
import java.lang.ref.WeakReference;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.LongSupplier;
import org.apache.flink.metrics.MetricGroup;
import org.jspecify.annotations.Nullable;

/**
 * What the assigner and the generators of one subtask share, on the one thread that they also share.
 *
 * <p>In {@code fromSource}, Flink makes a <em>main</em> generator before those of the splits, and ticks it after them.
 * It usually sees no record, but its output is the only one that outlives a split or can wake an idle subtask.
 */
final class Subtask {
    /**
     * Flink gives them nothing in common but a metric group. A subtask must not refer to its group or to users' classes,
     * or the entry would outlive the job.
     */
    private static final Map<MetricGroup, Subtask> BY_GROUP = Collections.synchronizedMap(new WeakHashMap<>());

    final Ledger ledger = new Ledger();

    /** The strategy's {@code advanceWhenQuiet}, for a witness to read. */
    long quietMillis;

    /** It grows with every tick in which a split read times that are not live. */
    long backlogs;

    /** Its reader takes it away again when it closes. */
    @Nullable
    Witness witness;

    private WeakReference<Arrival> assigner = new WeakReference<>(Arrival.UNKNOWN);
    private @Nullable Main main;
    private long records;

    /** With no group, the subtask is the caller's alone and has no metrics. */
    static Subtask of(@Nullable MetricGroup group) {
        return group == null ? new Subtask() : BY_GROUP.computeIfAbsent(group, Subtask::registeredIn);
    }

    private static Subtask registeredIn(MetricGroup group) {
        Subtask subtask = new Subtask();
        subtask.ledger.register(group);
        return subtask;
    }

    void setAssigner(Arrival newest) {
        assigner = new WeakReference<>(newest);
    }

    /** Knows the source's timestamp of the record that a generator is given, unless the user replaced the assigner. */
    Arrival assigner() {
        Arrival alive = assigner.get();
        return alive == null ? Arrival.UNKNOWN : alive;
    }

    /** The first generator's part. It is null until there is one. */
    @Nullable
    Main main() {
        return main;
    }

    Main startMain(LongSupplier activityClock, ShortSplits shortSplits) {
        main = new Main(activityClock, shortSplits);
        return main;
    }

    void countRecord() {
        records++;
    }

    /** It grows with every tick in which a split had records, but not by all of them. */
    long records() {
        return records;
    }

    /** What the splits need of the main generator. */
    static final class Main {
        /** Unlike a split's clock, it also stops while alignment pauses the whole source. */
        final LongSupplier activityClock;

        final ShortSplits shortSplits;
        long ticks;

        /** The old Kafka consumer has no main generator. Its first is a partition's, and is ticked first. */
        boolean isOnlyASplit;

        private Main(LongSupplier activityClock, ShortSplits shortSplits) {
            this.activityClock = activityClock;
            this.shortSplits = shortSplits;
        }
    }
}
