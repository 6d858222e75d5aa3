package dev.tidemark.sql.table;

import java.util.Map;
import org.apache.flink.table.connector.source.DynamicTableSource;
import org.apache.flink.table.factories.DynamicTableSourceFactory;

/** The module's factory. Flink asks it for a table's source before it looks up the table's {@code 'connector'}. */
public final class GuardingSourceFactory extends FactoryWithoutOptions implements DynamicTableSourceFactory {
    private final ScanMerges merges = new ScanMerges();
    private final TableGuard guard;

    public GuardingSourceFactory(Map<String, String> moduleOptions) {
        this.guard = new TableGuard(Options.ofModule(moduleOptions), merges);
    }

    /** Whether the planner may be given this factory now. */
    public boolean isOnOffer() {
        return !merges.isOneOfAnotherTableUnderWay();
    }

    @Override
    public DynamicTableSource createDynamicTableSource(Context context) {
        return Options.namesOurConnector(context.getCatalogTable().getOptions())
                ? new TidemarkConnector().createDynamicTableSource(context)
                : guard.sourceFor(context);
    }
}
