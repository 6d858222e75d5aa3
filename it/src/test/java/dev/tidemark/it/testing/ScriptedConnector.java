package dev.tidemark.it.testing;

import java.util.Arrays;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.configuration.ConfigOption;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.table.catalog.ResolvedCatalogTable;
import org.apache.flink.table.connector.ChangelogMode;
import org.apache.flink.table.connector.ProviderContext;
import org.apache.flink.table.connector.source.DataStreamScanProvider;
import org.apache.flink.table.connector.source.DynamicTableSource;
import org.apache.flink.table.connector.source.ScanTableSource;
import org.apache.flink.table.data.GenericRowData;
import org.apache.flink.table.data.RowData;
import org.apache.flink.table.data.StringData;
import org.apache.flink.table.data.TimestampData;
import org.apache.flink.table.factories.DynamicTableSourceFactory;
import org.apache.flink.types.RowKind;

/**
 * A connector without watermark pushdown, whose subtasks each play a {@link Script}. A table with a primary key takes
 * upserts. A tick's payload is the key, and deletes its row if it starts with a minus sign.
 */
public final class ScriptedConnector implements DynamicTableSourceFactory {
    public static String table(String name, boolean takesUpserts, Script... scripts) {
        return "CREATE TABLE %s (k STRING, ts TIMESTAMP(3), WATERMARK FOR ts AS ts - INTERVAL '1' SECOND%s) WITH ('connector' = 'scripted', 'scripts' = '%s')"
                .formatted(
                        name,
                        takesUpserts ? ", PRIMARY KEY (k) NOT ENFORCED" : "",
                        Arrays.stream(scripts).map(each -> each.id().toString()).collect(Collectors.joining(" ")));
    }

    @Override
    public DynamicTableSource createDynamicTableSource(Context context) {
        return new Source(context.getCatalogTable());
    }

    @Override
    public String factoryIdentifier() {
        return "scripted";
    }

    @Override
    public Set<ConfigOption<?>> requiredOptions() {
        return Set.of();
    }

    @Override
    public Set<ConfigOption<?>> optionalOptions() {
        return Set.of();
    }

    private static RowData row(Tick tick, RowKind ofValues) {
        return GenericRowData.ofKind(
                tick.payload().startsWith("-") ? RowKind.DELETE : ofValues,
                StringData.fromString(tick.payload().replace("-", "")),
                TimestampData.fromEpochMillis(tick.time()));
    }

    private record Source(ResolvedCatalogTable table) implements ScanTableSource {
        private boolean takesUpserts() {
            return table.getResolvedSchema().getPrimaryKey().isPresent();
        }

        @Override
        public ChangelogMode getChangelogMode() {
            return takesUpserts()
                    ? ChangelogMode.newBuilder()
                            .addContainedKind(RowKind.UPDATE_AFTER)
                            .addContainedKind(RowKind.DELETE)
                            .build()
                    : ChangelogMode.insertOnly();
        }

        @Override
        public ScanRuntimeProvider getScanRuntimeProvider(ScanContext scan) {
            UUID[] scripts = Arrays.stream(table.getOptions().get("scripts").split(" ", -1))
                    .map(UUID::fromString)
                    .toArray(UUID[]::new);
            RowKind kind = takesUpserts() ? RowKind.UPDATE_AFTER : RowKind.INSERT;
            TypeInformation<RowData> type =
                    scan.createTypeInformation(table.getResolvedSchema().toPhysicalRowDataType());
            return new DataStreamScanProvider() {
                @Override
                public DataStream<RowData> produceDataStream(ProviderContext context, StreamExecutionEnvironment env) {
                    return env.fromSource(new ScriptedSource(scripts), WatermarkStrategy.noWatermarks(), "script")
                            .setParallelism(scripts.length)
                            .map(tick -> row(tick, kind), type)
                            .setParallelism(scripts.length);
                }

                @Override
                public boolean isBounded() {
                    return false;
                }
            };
        }

        @Override
        public DynamicTableSource copy() {
            return this;
        }

        @Override
        public String asSummaryString() {
            return "scripted";
        }
    }
}
