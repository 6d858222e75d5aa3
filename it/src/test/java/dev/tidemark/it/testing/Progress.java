package dev.tidemark.it.testing;

import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.operators.AbstractStreamOperator;
import org.apache.flink.streaming.api.operators.OneInputStreamOperator;
import org.apache.flink.streaming.api.watermark.Watermark;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;
import org.apache.flink.streaming.runtime.watermarkstatus.WatermarkStatus;

/** What a task after a source has seen of its records and watermarks. The watermark at the end of the input is ignored. */
public final class Progress {
    public static final long RECORDS_PER_SECOND = 5000;

    private static final Map<UUID, Progress> ALL = new ConcurrentHashMap<>();

    private final UUID id = UUID.randomUUID();
    private final Queue<Long> aboveWatermark = new PriorityQueue<>();

    private long watermark = Long.MIN_VALUE;
    private boolean isIdle;
    private long records;
    private long late;
    private long mostAboveWatermark;
    private long startedAt;
    private long firstWatermarkAfter = -1;

    public Progress() {
        ALL.put(id, this);
    }

    /** Ends a stream in a task of its own that takes {@link #RECORDS_PER_SECOND}, and so causes real backpressure. */
    public <T> DataStream<T> watch(DataStream<T> timed) {
        return timed.rebalance()
                .transform("progress", timed.getType(), new Watcher<T>(id))
                .setParallelism(1);
    }

    public synchronized long watermark() {
        return watermark;
    }

    public synchronized boolean isIdle() {
        return isIdle;
    }

    private synchronized void onStatus(WatermarkStatus status) {
        isIdle = status.isIdle();
    }

    public synchronized long records() {
        return records;
    }

    public synchronized long late() {
        return late;
    }

    public synchronized long mostAboveWatermark() {
        return mostAboveWatermark;
    }

    private synchronized void onRecord(long time) {
        startedAt = records++ == 0 ? System.nanoTime() : startedAt;
        if (time <= watermark) {
            late++;
        } else {
            aboveWatermark.add(time);
            mostAboveWatermark = Math.max(mostAboveWatermark, aboveWatermark.size());
        }
    }

    private synchronized void onWatermark(long next) {
        if (firstWatermarkAfter < 0) {
            firstWatermarkAfter = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - startedAt);
        }
        // The final one of an input that ends would pass any test.
        watermark = next == Long.MAX_VALUE ? watermark : next;
        while (!aboveWatermark.isEmpty() && aboveWatermark.element() <= next) {
            aboveWatermark.remove();
        }
    }

    @Override
    public synchronized String toString() {
        return "first watermark after %d ms, %d of %d records late, at most %d above the watermark"
                .formatted(firstWatermarkAfter, late, records, mostAboveWatermark);
    }

    private static final class Watcher<T> extends AbstractStreamOperator<T> implements OneInputStreamOperator<T, T> {
        private static final long serialVersionUID = 1L;
        private static final long MOST_CREDIT_NANOS = 10_000_000;
        private static final long NANOS_PER_RECORD = 1_000_000_000 / RECORDS_PER_SECOND;

        private final UUID id;

        private long dueAt = Long.MIN_VALUE;

        Watcher(UUID id) {
            this.id = id;
        }

        @Override
        public void processElement(StreamRecord<T> record) {
            ALL.get(id).onRecord(record.getTimestamp());
            long now = System.nanoTime();
            dueAt = Math.max(dueAt, now - MOST_CREDIT_NANOS) + NANOS_PER_RECORD;
            LockSupport.parkNanos(dueAt - now);
        }

        @Override
        public void processWatermarkStatus(WatermarkStatus status) {
            ALL.get(id).onStatus(status);
        }

        @Override
        public void processWatermark(Watermark mark) {
            if (!mark.equals(Watermark.MAX_WATERMARK)) {
                ALL.get(id).onWatermark(mark.getTimestamp());
            }
        }
    }
}
