package dev.tidemark.sql;

import dev.tidemark.sql.function.EventTimeFunction;
import dev.tidemark.sql.function.GuardedWatermarkFunction;
import dev.tidemark.sql.table.GuardingSourceFactory;
import dev.tidemark.sql.table.TidemarkConnector;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.apache.flink.table.factories.DynamicTableSinkFactory;
import org.apache.flink.table.factories.DynamicTableSourceFactory;
import org.apache.flink.table.functions.FunctionDefinition;
import org.apache.flink.table.module.Module;

/** Guards the tables that it can guard without changing their plans, and has a function for all others. */
public final class TidemarkModule implements Module {
    private final Map<String, FunctionDefinition> functions = new TreeMap<>();
    private final GuardingSourceFactory sources;

    /** The options are those of {@code LOAD MODULE tidemark WITH (…)}. */
    public TidemarkModule(Map<String, String> options) {
        sources = new GuardingSourceFactory(options);
        functions.put(EventTimeFunction.STRICT, new EventTimeFunction(EventTimeFunction.STRICT));
        functions.put(EventTimeFunction.LENIENT, new EventTimeFunction(EventTimeFunction.LENIENT));
        functions.put(GuardedWatermarkFunction.NAME, new GuardedWatermarkFunction());
    }

    @Override
    public Set<String> listFunctions() {
        return new TreeSet<>(functions.keySet());
    }

    @Override
    public Optional<FunctionDefinition> getFunctionDefinition(String name) {
        return Optional.ofNullable(functions.get(name.toUpperCase(Locale.ROOT)));
    }

    @Override
    public Optional<DynamicTableSourceFactory> getTableSourceFactory() {
        return sources.isOnOffer() ? Optional.of(sources) : Optional.empty();
    }

    /** It lets a query write to a table that has Tidemark's options, which the table's connector would refuse. */
    @Override
    public Optional<DynamicTableSinkFactory> getTableSinkFactory() {
        return Optional.of(new TidemarkConnector());
    }
}
