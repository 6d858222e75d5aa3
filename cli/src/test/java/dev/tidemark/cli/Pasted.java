package dev.tidemark.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.table.api.TableEnvironment;

/** Gives what the command has printed to the compiler or the planner, as a user would. */
final class Pasted {
    private Pasted() {}

    /** The lines before the report. */
    static String declarationIn(String output) {
        return output.split("\\R\\R", 2)[0];
    }

    static void assertCompiles(String output, Path folder) throws IOException {
        Path source = Files.writeString(
                folder.resolve("Event.java"),
                "import static java.util.concurrent.TimeUnit.*; import dev.tidemark.EventTime; class Event {\n"
                        + declarationIn(output) + "\n}");
        ByteArrayOutputStream said = new ByteArrayOutputStream();

        int status = ToolProvider.getSystemJavaCompiler()
                .run(
                        null,
                        said,
                        said,
                        "-processorpath",
                        System.getProperty("java.class.path"),
                        "-cp",
                        System.getProperty("java.class.path"),
                        "-d",
                        folder.toString(),
                        source.toString());

        assertThat(status).as(said.toString(StandardCharsets.UTF_8)).isZero();
        assertThat(folder.resolve(output.contains("path = ") ? "Event_MyEventEventTime.class" : "EventEventTime.class"))
                .exists();
    }

    static TableEnvironment tables() {
        Configuration config = new Configuration();
        Stream.of("rest.bind-address", "jobmanager.bind-host", "taskmanager.bind-host", "taskmanager.host")
                .forEach(key -> config.setString(key, "127.0.0.1"));
        config.setString("parallelism.default", "1");
        TableEnvironment tables = TableEnvironment.create(config);
        tables.executeSql("LOAD MODULE tidemark");
        return tables;
    }

    static void assertPlans(String output) {
        TableEnvironment tables = tables();
        tables.executeSql("CREATE TABLE t (\n" + declarationIn(output)
                + "\n) WITH ('connector' = 'datagen', 'tidemark.guard' = 'on')");

        assertThat(tables.explainSql("SELECT * FROM t")).contains("watermark=[");
    }
}
