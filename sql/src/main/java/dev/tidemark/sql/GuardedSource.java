package dev.tidemark.sql;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.table.connector.source.DataStreamScanProvider;
import org.apache.flink.table.connector.source.DynamicTableSource;
import org.apache.flink.table.connector.source.ScanTableSource;
import org.apache.flink.table.connector.source.abilities.SupportsFilterPushDown;
import org.apache.flink.table.connector.source.abilities.SupportsWatermarkPushDown;
import org.apache.flink.table.data.RowData;
import org.apache.flink.table.expressions.ResolvedExpression;
import org.apache.flink.table.types.DataType;
import org.apache.flink.types.RowKind;
import org.jspecify.annotations.Nullable;

/** Stands in for a connector's source. It is a proxy, because the planner finds a source's abilities with instanceof. */
final class GuardedSource implements InvocationHandler {
    private final ScanTableSource source;
    private final GuardedTable table;

    /** The type of the rows, as pushdowns have left it. */
    private DataType producedType;

    /** It stays null in batch mode, which has no watermarks. */
    private @Nullable PlannerStrategy planned;

    private GuardedSource(
            ScanTableSource source, GuardedTable table, DataType producedType, @Nullable PlannerStrategy planned) {
        this.source = source;
        this.table = table;
        this.producedType = producedType;
        this.planned = planned;
    }

    static DynamicTableSource wrap(ScanTableSource source, GuardedTable table, DataType physicalType) {
        return new GuardedSource(source, table, physicalType, null).proxy();
    }

    private DynamicTableSource proxy() {
        Set<Class<?>> abilities = Interfaces.of(source);
        abilities.add(SupportsWatermarkPushDown.class);
        return (DynamicTableSource)
                Proxy.newProxyInstance(source.getClass().getClassLoader(), abilities.toArray(new Class<?>[0]), this);
    }

    @Override
    @SuppressWarnings("unchecked") // The casts are to the parameters' types.
    public @Nullable Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
        switch (method.getName()) {
            case "copy":
                return new GuardedSource((ScanTableSource) source.copy(), table, producedType, planned).proxy();
            case "equals":
                return proxy == arguments[0];
            case "applyWatermark":
                applyWatermark((WatermarkStrategy<RowData>) arguments[0]);
                return null;
            case "applyProjection":
            case "applyReadableMetadata":
                Object last = arguments[arguments.length - 1];
                producedType = last instanceof DataType ? (DataType) last : producedType;
                break;
            case "applyFilters":
                if (planned != null && !hasPushdown()) {
                    // Flink pushes no filter past its own watermark operator, since every row must move time.
                    return SupportsFilterPushDown.Result.of(
                            Collections.emptyList(), (List<ResolvedExpression>) arguments[0]);
                }
                break;
            case "getScanRuntimeProvider":
                return provider((ScanTableSource.ScanContext) arguments[0]);
            default:
                break;
        }
        try {
            return method.invoke(source, arguments);
        } catch (InvocationTargetException e) {
            throw requireNonNull(e.getCause());
        }
    }

    private boolean hasPushdown() {
        return source instanceof SupportsWatermarkPushDown;
    }

    private void applyWatermark(WatermarkStrategy<RowData> strategy) {
        planned = new PlannerStrategy(strategy);
        if (hasPushdown()) {
            ((SupportsWatermarkPushDown) source).applyWatermark(new PushedDownStrategy(table, planned));
        }
    }

    private ScanTableSource.ScanRuntimeProvider provider(ScanTableSource.ScanContext context) {
        ScanTableSource.ScanRuntimeProvider provider = source.getScanRuntimeProvider(context);
        if (planned == null) {
            return provider;
        }
        if (!hasPushdown()) {
            return new GuardAfterSource(
                    provider,
                    context.createTypeInformation(producedType),
                    source.getChangelogMode().containsOnly(RowKind.INSERT),
                    table,
                    planned);
        }
        return table.quiet != null && provider instanceof DataStreamScanProvider
                ? new ConfirmedByKafka((DataStreamScanProvider) provider)
                : provider;
    }
}
