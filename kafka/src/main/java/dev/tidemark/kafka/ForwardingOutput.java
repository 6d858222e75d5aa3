package dev.tidemark.kafka;

import org.apache.flink.api.common.eventtime.Watermark;
import org.apache.flink.api.connector.source.SourceOutput;

/** Passes everything on to one of Flink's outputs. */
abstract class ForwardingOutput<T> implements SourceOutput<T> {
    private final SourceOutput<T> output;

    ForwardingOutput(SourceOutput<T> output) {
        this.output = output;
    }

    void beforeRecord() {}

    @Override
    public final void collect(T record) {
        beforeRecord();
        output.collect(record);
    }

    @Override
    public final void collect(T record, long timestamp) {
        beforeRecord();
        output.collect(record, timestamp);
    }

    @Override
    public final void emitWatermark(Watermark watermark) {
        output.emitWatermark(watermark);
    }

    @Override
    public final void markIdle() {
        output.markIdle();
    }

    @Override
    public final void markActive() {
        output.markActive();
    }
}
