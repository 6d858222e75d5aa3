package dev.tidemark.it.servers;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Has Maven resolve the jars of a Flink or Kafka release, apart from the tests' own. */
public final class ClassPaths {
    private ClassPaths() {}

    public static String flink(String version) throws Exception {
        return resolve("flink", version, scalaSuffix(version), "-Pflink");
    }

    /** Flink's Kafka connector, with the client that it brings. */
    public static String connector(String version) throws Exception {
        return resolve("connector", version, scalaSuffix(version), "-Pconnector");
    }

    /** One jar of Flink's that has all it needs inside. */
    public static String flinkJar(String artifact, String version) throws Exception {
        return resolve(
                artifact, version, "", "-Pjar", "-Dserver.artifact=" + artifact, "-DincludeArtifactIds=" + artifact);
    }

    public static String kafkaClient(String version) throws Exception {
        return resolve("client", version, "", "-Pclient");
    }

    /** Flink's Hive connector, with a metastore that runs in the same process, and no logger. */
    public static String hive(String flink) throws Exception {
        return resolve("hive", flink, "", "-Phive", "-DexcludeGroupIds=org.slf4j");
    }

    /** Paimon for Flink 1.20, with the Hadoop client that it needs, and no logger. */
    public static String paimon() throws Exception {
        return resolve("paimon", "1.2.0", "", "-Ppaimon", "-DexcludeGroupIds=org.slf4j,org.apache.flink");
    }

    /** The compiler of "scala" or "kotlin", with its library. */
    public static String compiler(String language, String version) throws Exception {
        return resolve(language, version, "", "-P" + language, "-DexcludeGroupIds=org.slf4j");
    }

    /** Up to 1.14, artifacts name a Scala version. */
    private static String scalaSuffix(String flink) {
        return flink.startsWith("1.12.") ? "_2.11" : flink.matches("1\\.1[34]\\..*") ? "_2.12" : "";
    }

    public static String kafka() throws Exception {
        return resolve("kafka", "4.2.0", "_2.13", "-Pkafka");
    }

    private static synchronized String resolve(String server, String version, String suffix, String... options)
            throws IOException, InterruptedException {
        Path file = JavaProcess.built(server + "-" + version + ".classpath");
        if (!Files.exists(file)) {
            Path log = Path.of(file + ".log");
            ProcessBuilder maven = new ProcessBuilder(
                    Path.of(System.getProperty("maven.home"), "bin", "mvn").toString(),
                    "--batch-mode",
                    "--file=../it/src/main/servers/pom.xml",
                    "dependency:build-classpath",
                    "-Dserver.version=" + version,
                    "-Dscala.suffix=" + suffix,
                    "-Dmdep.outputFile=" + file);
            maven.command().addAll(List.of(options));
            maven.environment().put("MAVEN_OPTS", "-XX:TieredStopAtLevel=1");
            int status = maven.redirectErrorStream(true)
                    .redirectOutput(log.toFile())
                    .start()
                    .waitFor();
            assertThat(status).as(Files.readString(log)).isZero();
        }
        return Files.readString(file).strip();
    }
}
