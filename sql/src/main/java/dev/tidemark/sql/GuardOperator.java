package dev.tidemark.sql;

import java.util.concurrent.Future;
import org.apache.flink.api.common.eventtime.WatermarkGenerator;
import org.apache.flink.api.common.eventtime.WatermarkGeneratorSupplier;
import org.apache.flink.api.common.eventtime.WatermarkOutput;
import org.apache.flink.configuration.PipelineOptions;
import org.apache.flink.metrics.MetricGroup;
import org.apache.flink.runtime.metrics.groups.TaskIOMetricGroup;
import org.apache.flink.streaming.api.operators.AbstractStreamOperator;
import org.apache.flink.streaming.api.operators.OneInputStreamOperator;
import org.apache.flink.streaming.api.operators.util.PausableRelativeClock;
import org.apache.flink.streaming.api.watermark.Watermark;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;
import org.apache.flink.streaming.runtime.watermarkstatus.WatermarkStatus;
import org.apache.flink.table.data.RowData;
import org.apache.flink.util.clock.RelativeClock;

/**
 * Makes a table's guarded watermarks after its source. Flink's own operator for a {@code WatermarkStrategy} would give
 * every row a timestamp, which sinks can see.
 */
@SuppressWarnings("NullAway.Init") // Flink calls open first.
final class GuardOperator extends AbstractStreamOperator<RowData> implements OneInputStreamOperator<RowData, RowData> {
    private static final long serialVersionUID = 1L;

    private final GuardedTable table;
    private final PlannerStrategy planned;

    private transient PausableRelativeClock activityClock;
    private transient WatermarkGenerator<RowData> generator;
    private transient Downstream downstream;

    GuardOperator(GuardedTable table, PlannerStrategy planned) {
        this.table = table;
        this.planned = planned;
    }

    @Override
    public void open() throws Exception {
        super.open();
        activityClock = new PausableRelativeClock(getProcessingTimeService().getClock());
        taskMetrics().registerBackPressureListener(activityClock);
        downstream = new Downstream();
        long interval = getExecutionConfig().getAutoWatermarkInterval();
        GeneratorContext context = new GeneratorContext();
        // Without an interval, Flink's operator emits a watermark for each row that advances time.
        generator = new SubtaskGuard(table, table.jobsIdleness, interval <= 0, this::getMetricGroup)
                .createGenerator(planned.open(context), context);
        long ticks = interval > 0
                ? interval
                : PipelineOptions.AUTO_WATERMARK_INTERVAL.defaultValue().toMillis();
        Future<?> unused = getProcessingTimeService()
                .scheduleWithFixedDelay(now -> generator.onPeriodicEmit(downstream), ticks, ticks);
    }

    private TaskIOMetricGroup taskMetrics() {
        return getContainingTask().getEnvironment().getMetricGroup().getIOMetricGroup();
    }

    @Override
    public void processElement(StreamRecord<RowData> record) {
        downstream.markActive();
        RowData row = record.getValue();
        long stamp = record.getTimestamp();
        output.collect(record);
        generator.onEvent(row, stamp, downstream);
    }

    /** Only the end of the input is passed on. */
    @Override
    public void processWatermark(Watermark watermark) {
        if (watermark.equals(Watermark.MAX_WATERMARK)) {
            finish();
        }
    }

    @Override
    public void processWatermarkStatus(WatermarkStatus status) {
        downstream.setIdle(status.isIdle());
    }

    @Override
    public void finish() {
        downstream.emit(Long.MAX_VALUE);
    }

    @Override
    public void close() throws Exception {
        if (activityClock != null) {
            taskMetrics().unregisterBackPressureListener(activityClock);
        }
        super.close();
    }

    private final class GeneratorContext implements WatermarkGeneratorSupplier.Context {
        @Override
        public MetricGroup getMetricGroup() {
            return GuardOperator.this.getMetricGroup();
        }

        @Override
        public RelativeClock getInputActivityClock() {
            return activityClock;
        }
    }

    private final class Downstream implements WatermarkOutput {
        private long watermark = Long.MIN_VALUE;
        private boolean isIdle;

        @Override
        public void emitWatermark(org.apache.flink.api.common.eventtime.Watermark next) {
            emit(next.getTimestamp());
        }

        void emit(long next) {
            if (next > watermark) {
                watermark = next;
                setIdle(false);
                output.emitWatermark(new Watermark(next));
            }
        }

        @Override
        public void markIdle() {
            setIdle(true);
        }

        @Override
        public void markActive() {
            setIdle(false);
        }

        void setIdle(boolean idle) {
            if (idle != isIdle) {
                isIdle = idle;
                output.emitWatermarkStatus(idle ? WatermarkStatus.IDLE : WatermarkStatus.ACTIVE);
            }
        }
    }
}
