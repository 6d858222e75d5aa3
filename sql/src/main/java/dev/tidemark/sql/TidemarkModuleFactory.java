package dev.tidemark.sql;

import org.apache.flink.table.factories.FactoryUtil;
import org.apache.flink.table.factories.ModuleFactory;
import org.apache.flink.table.module.Module;

/** Flink finds this for {@code LOAD MODULE tidemark}. */
public final class TidemarkModuleFactory extends FactoryWithoutOptions implements ModuleFactory {
    @Override
    public Module createModule(Context context) {
        FactoryUtil.createModuleFactoryHelper(this, context).validate();
        return new TidemarkModule();
    }
}
