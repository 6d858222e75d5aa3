package dev.tidemark.it.testing;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.tidemark.it.servers.ClassPaths;
import dev.tidemark.it.servers.JavaProcess;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Runs a script in Flink's own SQL client, on a Flink in the same process, with Tidemark's jar beside those in lib. */
public final class SqlClient {
    private static final String CONFIG = """
            execution.target: local
            parallelism.default: 1
            rest.address: 127.0.0.1
            rest.bind-address: 127.0.0.1
            jobmanager.bind-host: 127.0.0.1
            taskmanager.host: 127.0.0.1
            taskmanager.bind-host: 127.0.0.1
            """;

    private SqlClient() {}

    /** The test is skipped if no folder of Flinks was given. */
    public static JavaProcess start(String flink, Path script, Path work, Object... jars) throws Exception {
        String flinks = System.getProperty("tidemark.flinks", "");
        assumeTrue(!flinks.isEmpty(), "needs -Dtidemark.flinks");
        Path home;
        try (Stream<Path> files = Files.walk(Path.of(flinks, "flink-" + flink))) {
            home = files.filter(file -> file.endsWith("lib/flink-dist-" + flink + ".jar"))
                    .findFirst()
                    .orElseThrow()
                    .getParent()
                    .getParent();
        }
        Path folder = Files.createTempDirectory(work, "client");
        Files.writeString(folder.resolve("config.yaml"), CONFIG);
        String classPath = Javac.path(
                home.resolve("lib/*"),
                home.resolve("opt/flink-sql-client-" + flink + ".jar"),
                home.resolve("opt/flink-python-" + flink + ".jar"),
                ClassPaths.flinkJar("flink-sql-gateway", flink),
                Javac.path(jars));
        return new JavaProcess(
                folder,
                classPath,
                "-Duser.home=" + folder,
                "-Dderby.system.home=" + folder,
                "--add-opens=java.base/java.net=ALL-UNNAMED",
                "org.apache.flink.table.client.SqlClient",
                "embedded",
                "-f",
                script.toAbsolutePath().toString());
    }
}
