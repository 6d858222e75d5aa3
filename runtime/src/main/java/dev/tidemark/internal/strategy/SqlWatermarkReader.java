package dev.tidemark.internal.strategy;

import dev.tidemark.internal.convert.Instants;
import dev.tidemark.internal.convert.ReadContext;
import org.jspecify.annotations.Nullable;

/** Takes the value of a {@code WATERMARK} clause for a record, and works back to its row's time. */
final class SqlWatermarkReader extends TimeReader<Long> {
    private static final long serialVersionUID = 1L;

    private final long interval;

    SqlWatermarkReader(String column, long interval) {
        super(column);
        this.interval = interval;
    }

    @Override
    public long read(@Nullable Long watermark, ReadContext context) {
        return Instants.checked(Instants.present(watermark) + interval);
    }
}
