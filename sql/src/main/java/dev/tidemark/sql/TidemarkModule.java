package dev.tidemark.sql;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.apache.flink.table.factories.DynamicTableSinkFactory;
import org.apache.flink.table.factories.DynamicTableSourceFactory;
import org.apache.flink.table.functions.FunctionDefinition;
import org.apache.flink.table.module.Module;

/** Guards the watermark of each table that has one, and adds the functions {@code EVENT_TIME} and {@code TRY_EVENT_TIME}. */
public final class TidemarkModule implements Module {
    private final GuardingSourceFactory sources = new GuardingSourceFactory();

    @Override
    public Set<String> listFunctions() {
        return new HashSet<>(Arrays.asList(EventTimeFunction.STRICT, EventTimeFunction.LENIENT));
    }

    @Override
    public Optional<FunctionDefinition> getFunctionDefinition(String name) {
        return listFunctions().stream()
                .filter(name::equalsIgnoreCase)
                .findFirst()
                .map(EventTimeFunction::new);
    }

    @Override
    public Optional<DynamicTableSourceFactory> getTableSourceFactory() {
        return !sources.hasBeenNeeded() && isCalledBy("ScanReuser") ? Optional.empty() : Optional.of(sources);
    }

    @Override
    public Optional<DynamicTableSinkFactory> getTableSinkFactory() {
        return isCalledBy("DynamicTableSinkSpec") ? Optional.empty() : Optional.of(new SinkFactory());
    }

    /**
     * The planner normally prefers a catalog's own factory to a module's. When it merges two scans or loads a compiled
     * plan, it does the opposite, and a module cannot get at that factory to hand a table on. So the module stands aside
     * there where it can.
     */
    private static boolean isCalledBy(String plannerClass) {
        return Arrays.stream(new Throwable().getStackTrace())
                .anyMatch(frame -> frame.getClassName().endsWith("." + plannerClass));
    }
}
