package dev.tidemark.sql;

import dev.tidemark.sql.table.FactoryWithoutOptions;
import org.apache.flink.table.factories.ModuleFactory;
import org.apache.flink.table.module.Module;

/** Flink finds this for {@code LOAD MODULE tidemark}. The module checks its options itself, to give better messages. */
public final class TidemarkModuleFactory extends FactoryWithoutOptions implements ModuleFactory {
    @Override
    public Module createModule(Context context) {
        return new TidemarkModule(context.getOptions());
    }
}
