package dev.tidemark.sql;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Optional;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.dag.Transformation;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.table.api.TableException;
import org.apache.flink.table.connector.ProviderContext;
import org.apache.flink.table.connector.source.DataStreamScanProvider;
import org.apache.flink.table.connector.source.InputFormatProvider;
import org.apache.flink.table.connector.source.ScanTableSource;
import org.apache.flink.table.connector.source.SourceProvider;
import org.apache.flink.table.data.RowData;

/** Makes a stream of each kind of provider that the planner accepts. */
final class SourceStreams {
    private SourceStreams() {}

    @SuppressWarnings("unchecked") // The reflective calls return what the direct ones would.
    static DataStream<RowData> of(
            ScanTableSource.ScanRuntimeProvider provider,
            ProviderContext context,
            StreamExecutionEnvironment env,
            String name,
            TypeInformation<RowData> type) {
        if (provider instanceof SourceProvider) {
            return env.fromSource(
                    ((SourceProvider) provider).createSource(), WatermarkStrategy.noWatermarks(), name, type);
        }
        if (provider instanceof InputFormatProvider) {
            return env.createInput(((InputFormatProvider) provider).createInputFormat(), type)
                    .name(name);
        }
        if (provider instanceof DataStreamScanProvider) {
            return typed(
                    ((DataStreamScanProvider) provider)
                            .produceDataStream(context, env)
                            .getTransformation(),
                    env,
                    type);
        }
        try {
            // These two kinds are in different packages in Flink 1 and 2.
            Optional<Method> ofFunction = declared(provider, "createSourceFunction");
            if (ofFunction.isPresent()) {
                return (DataStream<RowData>) StreamExecutionEnvironment.class
                        .getMethod("addSource", ofFunction.get().getReturnType(), String.class, TypeInformation.class)
                        .invoke(env, ofFunction.get().invoke(provider), name, type);
            }
            Method ofTransformation =
                    declared(provider, "createTransformation").orElseThrow(NoSuchMethodException::new);
            return typed((Transformation<RowData>) ofTransformation.invoke(provider, context), env, type);
        } catch (ReflectiveOperationException e) {
            throw new TableException(
                    "Tidemark could not make the source of " + name + ". Set 'tidemark.guard' = 'off' for it.", e);
        }
    }

    private static DataStream<RowData> typed(
            Transformation<RowData> source, StreamExecutionEnvironment env, TypeInformation<RowData> type) {
        source.setOutputType(type);
        return new DataStream<>(env, source);
    }

    /** The method as Flink's interface declares it, since the connector's class may not be public. */
    private static Optional<Method> declared(Object provider, String name) {
        return Interfaces.of(provider).stream()
                .flatMap(type -> Arrays.stream(type.getDeclaredMethods()))
                .filter(method -> method.getName().equals(name))
                .findFirst();
    }
}
