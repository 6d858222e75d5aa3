package dev.tidemark.replay.tester;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.connector.source.ReaderOutput;
import org.apache.flink.api.connector.source.SourceOutput;
import org.apache.flink.metrics.MetricGroup;
import org.apache.flink.metrics.groups.UnregisteredMetricsGroup;
import org.apache.flink.runtime.metrics.groups.UnregisteredMetricGroups;
import org.apache.flink.streaming.api.operators.source.TimestampsAndWatermarks;
import org.apache.flink.streaming.api.watermark.Watermark;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;
import org.apache.flink.streaming.runtime.tasks.ProcessingTimeService;
import org.apache.flink.util.clock.ManualClock;
import org.jspecify.annotations.Nullable;

/**
 * The event-time logic of a source's subtask, from whichever Flink is on the class path. Its factory and the interfaces
 * that it calls differ in nearly every release, so they are served by name and type.
 */
final class FlinkSubtask<T> {
    static final long TICK = 200;

    final MetricGroup metrics = new UnregisteredMetricsGroup();

    private final Script<T> script;
    private final ReaderOutput<T> output;

    private Runnable onTick = () -> {};

    @SuppressWarnings("unchecked") // Both are made for the strategy's type.
    FlinkSubtask(WatermarkStrategy<T> strategy, ManualClock clock, Script<T> script) {
        this.script = script;
        List<Object> known = Arrays.asList(
                strategy,
                metrics,
                implement(ProcessingTimeService.class, (proxy, method, arguments) -> schedule(arguments[0])),
                clock,
                UnregisteredMetricGroups.createUnregisteredTaskMetricGroup().getIOMetricGroup());
        Method factory = methodOf(TimestampsAndWatermarks.class, "createProgressiveEventTimeLogic");
        TimestampsAndWatermarks<T> logic = (TimestampsAndWatermarks<T>) call(
                factory,
                null,
                type -> type == long.class
                        ? TICK
                        : known.stream().filter(type::isInstance).findFirst().orElseThrow(() -> unknown(type)));
        this.output = (ReaderOutput<T>) call(
                methodOf(TimestampsAndWatermarks.class, "createMainOutput"),
                logic,
                type -> implement(type, this::onOutput));
        logic.startPeriodicWatermarkEmits();
    }

    SourceOutput<T> open(String split) {
        return output.createOutputForSplit(split);
    }

    void tick() {
        onTick.run();
    }

    private @Nullable Object schedule(Object callback) {
        Method method = methodOf(callback.getClass().getInterfaces()[0], "onProcessingTime");
        onTick = () -> call(method, callback, type -> 0L);
        return null;
    }

    /** Flink's calls about alignment are of no interest. */
    @SuppressWarnings("unchecked") // The record is one that was sent.
    private @Nullable Object onOutput(Object proxy, Method method, Object[] arguments) {
        switch (method.getName()) {
            case "emitRecord":
                StreamRecord<T> record = (StreamRecord<T>) arguments[0];
                script.addRecord(record.getValue(), record.getTimestamp());
                break;
            case "emitWatermark":
                script.addWatermark(((Watermark) arguments[0]).getTimestamp());
                break;
            case "emitWatermarkStatus":
            case "emitStreamStatus":
                script.setIdle(Boolean.TRUE.equals(
                        call(methodOf(arguments[0].getClass(), "isIdle"), arguments[0], type -> type)));
                break;
            default:
                break;
        }
        return null;
    }

    private static Object implement(Class<?> type, InvocationHandler handler) {
        return Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler);
    }

    private static Method methodOf(Class<?> type, String name) {
        return Arrays.stream(type.getMethods())
                .filter(method -> method.getName().equals(name))
                .findFirst()
                .orElseThrow(() -> unknown(type));
    }

    private static Object call(Method method, @Nullable Object target, Function<Class<?>, Object> argumentOfType) {
        try {
            return method.invoke(
                    target,
                    Arrays.stream(method.getParameterTypes())
                            .map(argumentOfType)
                            .toArray());
        } catch (InvocationTargetException e) {
            throw e.getCause() instanceof RuntimeException
                    ? (RuntimeException) e.getCause()
                    : new IllegalStateException(e);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    private static UnsupportedOperationException unknown(Class<?> type) {
        return new UnsupportedOperationException("EventTimeTester does not know this Flink's " + type.getName() + ".");
    }
}
