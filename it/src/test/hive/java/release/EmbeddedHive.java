package release;

import java.util.Set;
import org.apache.flink.configuration.ConfigOption;
import org.apache.flink.table.catalog.Catalog;
import org.apache.flink.table.catalog.hive.HiveCatalog;
import org.apache.flink.table.factories.CatalogFactory;
import org.apache.hadoop.hive.conf.HiveConf;

/** Flink's own catalog, with Hive's metastore in the same process. As a server, that could not be kept to loopback. */
public final class EmbeddedHive implements CatalogFactory {
    @Override
    public String factoryIdentifier() {
        return "embedded-hive";
    }

    @Override
    public Set<ConfigOption<?>> requiredOptions() {
        return Set.of();
    }

    @Override
    public Set<ConfigOption<?>> optionalOptions() {
        return Set.of();
    }

    @Override
    public Catalog createCatalog(Context context) {
        HiveConf conf = new HiveConf();
        conf.set("javax.jdo.option.ConnectionURL", "jdbc:derby:memory:hive;create=true");
        conf.set("hive.metastore.warehouse.dir", context.getOptions().get("warehouse"));
        conf.set("hive.metastore.schema.verification", "false");
        conf.set("datanucleus.schema.autoCreateAll", "true");
        return new HiveCatalog(context.getName(), "default", conf, "2.3.10", true) {};
    }
}
