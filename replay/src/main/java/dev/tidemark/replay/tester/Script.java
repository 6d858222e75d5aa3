package dev.tidemark.replay.tester;

import dev.tidemark.InvalidRecord;
import dev.tidemark.internal.strategy.SetAsideReasons;
import java.io.Serializable;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.stream.Collectors;
import org.apache.flink.api.common.eventtime.TimestampAssigner;
import org.jspecify.annotations.Nullable;

/** What one simulated source has put out. */
public final class Script<T> {
    final List<Step> steps = new ArrayList<>();
    final List<T> records = new ArrayList<>();

    private final InputPhases phases;
    private final List<T> late = new ArrayList<>();
    private final List<InvalidRecord<T>> setAside = new ArrayList<>();

    private @Nullable SetAsideReasons<T> triage;
    private LongConsumer onNextRecord = time -> {};
    private long watermark = Long.MIN_VALUE;
    private boolean isIdle;

    Script(InputPhases phases) {
        this.phases = phases;
    }

    /** The time is known only once Flink has assigned it, and is needed before its generator sees it. */
    void onNextRecord(LongConsumer takesTime) {
        onNextRecord = takesTime;
    }

    void triageWith(SetAsideReasons<T> reasons) {
        triage = reasons;
    }

    void addRecord(T record, long timestamp) {
        if (triage != null) {
            if (timestamp == TimestampAssigner.NO_TIMESTAMP) {
                setAside.add(new InvalidRecord<>(record, triage.of(record)));
                return;
            }
            triage.onValid(timestamp);
        }
        add(Kind.RECORD, timestamp);
        records.add(record);
        if (timestamp <= watermark) {
            late.add(record);
        }
        onNextRecord.accept(timestamp);
    }

    void addWatermark(long next) {
        watermark = next;
        add(Kind.WATERMARK, next);
    }

    void setIdle(boolean idle) {
        if (idle != isIdle) {
            isIdle = idle;
            add(idle ? Kind.IDLE : Kind.ACTIVE, 0);
        }
    }

    private void add(Kind kind, long time) {
        steps.add(new Step(kind, time, phases.of(this, kind == Kind.WATERMARK)));
    }

    public long watermark() {
        return watermark;
    }

    public boolean isIdle() {
        return isIdle;
    }

    public List<Instant> watermarks() {
        return steps.stream()
                .filter(step -> step.kind == Kind.WATERMARK)
                .map(step -> Instant.ofEpochMilli(step.time))
                .collect(Collectors.toList());
    }

    public List<T> lateRecords() {
        return new ArrayList<>(late);
    }

    public List<InvalidRecord<T>> setAside() {
        return new ArrayList<>(setAside);
    }

    enum Kind {
        RECORD,
        WATERMARK,
        IDLE,
        ACTIVE
    }

    static final class Step implements Serializable {
        private static final long serialVersionUID = 1L;

        final Kind kind;
        final long time;
        final int phase;

        Step(Kind kind, long time, int phase) {
            this.kind = kind;
            this.time = time;
            this.phase = phase;
        }
    }
}
