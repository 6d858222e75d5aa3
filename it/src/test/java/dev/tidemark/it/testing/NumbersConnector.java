package dev.tidemark.it.testing;

import java.util.Collection;
import java.util.List;
import java.util.Set;
import org.apache.flink.api.common.io.GenericInputFormat;
import org.apache.flink.api.common.io.NonParallelInput;
import org.apache.flink.configuration.ConfigOption;
import org.apache.flink.table.connector.ChangelogMode;
import org.apache.flink.table.connector.source.DynamicTableSource;
import org.apache.flink.table.connector.source.InputFormatProvider;
import org.apache.flink.table.connector.source.LookupTableSource;
import org.apache.flink.table.connector.source.ScanTableSource;
import org.apache.flink.table.connector.source.lookup.LookupFunctionProvider;
import org.apache.flink.table.data.GenericRowData;
import org.apache.flink.table.data.RowData;
import org.apache.flink.table.data.TimestampData;
import org.apache.flink.table.factories.DynamicTableFactory;
import org.apache.flink.table.factories.DynamicTableSourceFactory;
import org.apache.flink.table.functions.LookupFunction;

/** A connector of the kind that JDBC's is. It scans the numbers 0 to 9 with an input format, and can look any up. */
public final class NumbersConnector implements DynamicTableSourceFactory, ScanTableSource, LookupTableSource {
    private static RowData row(long number) {
        return GenericRowData.of(number, TimestampData.fromEpochMillis(Tick.START + 1000 * number));
    }

    @Override
    public ScanRuntimeProvider getScanRuntimeProvider(ScanContext context) {
        return InputFormatProvider.of(new Scan());
    }

    @Override
    public LookupRuntimeProvider getLookupRuntimeProvider(LookupContext context) {
        return LookupFunctionProvider.of(new Lookup());
    }

    @Override
    public ChangelogMode getChangelogMode() {
        return ChangelogMode.insertOnly();
    }

    @Override
    public DynamicTableSource createDynamicTableSource(DynamicTableFactory.Context context) {
        return this;
    }

    @Override
    public DynamicTableSource copy() {
        return this;
    }

    @Override
    public String factoryIdentifier() {
        return "numbers";
    }

    @Override
    public String asSummaryString() {
        return factoryIdentifier();
    }

    @Override
    public Set<ConfigOption<?>> requiredOptions() {
        return Set.of();
    }

    @Override
    public Set<ConfigOption<?>> optionalOptions() {
        return Set.of();
    }

    private static final class Scan extends GenericInputFormat<RowData> implements NonParallelInput {
        private static final long serialVersionUID = 1L;
        private long next;

        @Override
        public boolean reachedEnd() {
            return next == 10;
        }

        @Override
        public RowData nextRecord(RowData reuse) {
            return row(next++);
        }
    }

    public static final class Lookup extends LookupFunction {
        private static final long serialVersionUID = 1L;

        @Override
        public Collection<RowData> lookup(RowData key) {
            return List.of(row(key.getLong(0)));
        }
    }
}
