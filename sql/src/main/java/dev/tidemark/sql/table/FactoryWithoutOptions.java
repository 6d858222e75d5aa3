package dev.tidemark.sql.table;

import java.util.Collections;
import java.util.Set;
import org.apache.flink.configuration.ConfigOption;
import org.apache.flink.table.factories.Factory;

/** A factory that declares no options to Flink. */
public abstract class FactoryWithoutOptions implements Factory {
    @Override
    public String factoryIdentifier() {
        return "tidemark";
    }

    @Override
    public Set<ConfigOption<?>> requiredOptions() {
        return Collections.emptySet();
    }

    @Override
    public Set<ConfigOption<?>> optionalOptions() {
        return Collections.emptySet();
    }
}
