package dev.tidemark.sql.table;

import java.io.Serializable;
import java.lang.reflect.Field;
import java.time.Duration;
import org.apache.flink.api.common.eventtime.WatermarkGeneratorSupplier;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.table.data.RowData;
import org.apache.flink.table.watermark.WatermarkEmitStrategy;
import org.apache.flink.util.FlinkRuntimeException;
import org.jspecify.annotations.Nullable;

/**
 * The strategy that the planner pushes into a source, taken apart. Its generator keeps a running maximum, and only a
 * private field of that gives each row's own value. The same goes for its idleness.
 */
final class PlannerStrategy implements Serializable {
    private static final long serialVersionUID = 1L;

    private static final String WITH_IDLENESS = "org.apache.flink.api.common.eventtime.WatermarkStrategyWithIdleness";
    private static final String GENERATOR =
            "org.apache.flink.table.runtime.generated.GeneratedWatermarkGeneratorSupplier$DefaultWatermarkGenerator";

    /** Every private field that is read, so that a release which lacks one is found before it matters. */
    private enum Hidden {
        IDLENESS(WITH_IDLENESS, "idlenessTimeout"),
        WITHOUT_IDLENESS(WITH_IDLENESS, "baseStrategy"),
        EXPRESSION(GENERATOR, "innerWatermarkGenerator"),
        EMIT_STRATEGY(GENERATOR, "watermarkEmitStrategy");

        private final String owner;
        private final String field;

        Hidden(String owner, String field) {
            this.owner = owner;
            this.field = field;
        }

        Object of(Object holder) {
            try {
                Field found = holder.getClass().getDeclaredField(field);
                found.setAccessible(true);
                return found.get(holder);
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException(
                        "Tidemark does not know this Flink's watermarks. Run UNLOAD MODULE tidemark.", e);
            }
        }
    }

    /** Zero for none. */
    final Duration idleness;

    /** It has the planner's alignment and assigner. */
    final WatermarkStrategy<RowData> withoutIdleness;

    @SuppressWarnings("unchecked") // It was made from a strategy of the same type.
    PlannerStrategy(WatermarkStrategy<RowData> strategy) {
        boolean hasIdleness = strategy.getClass().getName().equals(WITH_IDLENESS);
        this.idleness = hasIdleness ? (Duration) Hidden.IDLENESS.of(strategy) : Duration.ZERO;
        this.withoutIdleness =
                hasIdleness ? (WatermarkStrategy<RowData>) Hidden.WITHOUT_IDLENESS.of(strategy) : strategy;
    }

    static boolean isReadable(ClassLoader flink) {
        try {
            for (Hidden hidden : Hidden.values()) {
                Class.forName(hidden.owner, false, flink)
                        .getDeclaredField(hidden.field)
                        .setAccessible(true);
            }
            return true;
        } catch (ReflectiveOperationException e) {
            return false;
        }
    }

    /** Compiles and opens the {@code WATERMARK} clause. */
    Clause open(WatermarkGeneratorSupplier.Context context) {
        Object generator = withoutIdleness.createWatermarkGenerator(context);
        return new Clause(
                (org.apache.flink.table.runtime.generated.WatermarkGenerator) Hidden.EXPRESSION.of(generator),
                ((WatermarkEmitStrategy) Hidden.EMIT_STRATEGY.of(generator)).isOnEvent());
    }

    /** The clause in a running job. */
    static final class Clause {
        final boolean emitsOnEvent;

        private final org.apache.flink.table.runtime.generated.WatermarkGenerator expression;

        private Clause(org.apache.flink.table.runtime.generated.WatermarkGenerator expression, boolean emitsOnEvent) {
            this.expression = expression;
            this.emitsOnEvent = emitsOnEvent;
        }

        /** An expression that throws fails the job, as it does without the module. */
        @Nullable
        Long valueFor(RowData row) {
            try {
                return expression.currentWatermark(row);
            } catch (Exception e) {
                throw new FlinkRuntimeException("The WATERMARK clause failed on a row.", e);
            }
        }
    }
}
