package dev.tidemark.sql.table;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.table.connector.source.DynamicTableSource;
import org.apache.flink.table.connector.source.ScanTableSource;
import org.apache.flink.table.connector.source.ScanTableSource.ScanRuntimeProvider;
import org.apache.flink.table.connector.source.abilities.SupportsReadingMetadata;
import org.apache.flink.table.connector.source.abilities.SupportsWatermarkPushDown;
import org.apache.flink.table.data.RowData;
import org.jspecify.annotations.Nullable;

/**
 * Stands in for a source, and swaps the watermark strategy that is pushed into it. The planner finds a
 * source's abilities with instanceof, so this is a proxy with exactly the same ones, and gets the same plan.
 */
final class GuardedSource implements InvocationHandler {
    private final ScanTableSource source;
    private final UnaryOperator<WatermarkStrategy<RowData>> guard;
    private final UnaryOperator<ScanRuntimeProvider> confirm;
    private final @Nullable ScanMerges merges;

    private GuardedSource(
            ScanTableSource source,
            UnaryOperator<WatermarkStrategy<RowData>> guard,
            UnaryOperator<ScanRuntimeProvider> confirm,
            @Nullable ScanMerges merges) {
        this.source = source;
        this.guard = guard;
        this.confirm = confirm;
        this.merges = merges;
    }

    static DynamicTableSource wrap(
            ScanTableSource source,
            UnaryOperator<WatermarkStrategy<RowData>> guard,
            UnaryOperator<ScanRuntimeProvider> confirm,
            @Nullable ScanMerges merges) {
        Class<?>[] abilities = supertypesOf(source.getClass())
                .filter(type -> type.isInterface() && Modifier.isPublic(type.getModifiers()))
                .distinct()
                .toArray(Class<?>[]::new);
        return (DynamicTableSource) Proxy.newProxyInstance(
                source.getClass().getClassLoader(), abilities, new GuardedSource(source, guard, confirm, merges));
    }

    private static Stream<Class<?>> supertypesOf(@Nullable Class<?> type) {
        if (type == null) {
            return Stream.empty();
        }
        Stream<Class<?>> direct = Stream.concat(Arrays.stream(type.getInterfaces()), Stream.of(type.getSuperclass()));
        return Stream.concat(Stream.of(type), direct.flatMap(GuardedSource::supertypesOf));
    }

    @Override
    @SuppressWarnings("unchecked") // The cast is to the parameter's type.
    public @Nullable Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
        switch (method.getName()) {
            case "copy":
                return wrap((ScanTableSource) source.copy(), guard, confirm, merges);
            case "equals":
                return proxy == arguments[0];
            case "applyWatermark":
                ((SupportsWatermarkPushDown) source)
                        .applyWatermark(guard.apply((WatermarkStrategy<RowData>) arguments[0]));
                return null;
            case "getScanRuntimeProvider":
                return confirm.apply(source.getScanRuntimeProvider((ScanTableSource.ScanContext) arguments[0]));
            case "listReadableMetadata":
                if (merges != null) {
                    merges.onOurSourceAskedForMetadata();
                }
                return ((SupportsReadingMetadata) source).listReadableMetadata();
            default:
                try {
                    return method.invoke(source, arguments);
                } catch (InvocationTargetException e) {
                    throw requireNonNull(e.getCause());
                }
        }
    }
}
