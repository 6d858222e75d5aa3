package dev.tidemark.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.example.testing.Flink;
import dev.tidemark.it.servers.JavaProcess;
import dev.tidemark.it.servers.KafkaBroker;
import dev.tidemark.it.testing.Javac;
import dev.tidemark.it.testing.Sql;
import java.io.BufferedWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The command's jar, with nothing else on the class path and a small heap. */
@Tag("once")
class CommandIT {
    private static final String IMPORTS = "import static java.util.concurrent.TimeUnit.*; import dev.tidemark.*;\n";

    /** Prints the start and the count of each minute. */
    private static final String JOB = """
            import java.nio.file.*;
            import org.apache.flink.api.common.typeinfo.Types;
            import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.ObjectMapper;
            import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
            import org.apache.flink.streaming.api.windowing.assigners.TumblingEventTimeWindows;

            public class Job {
                static final ObjectMapper JSON = new ObjectMapper();

                public static void main(String[] args) throws Exception {
                    StreamExecutionEnvironment.createLocalEnvironment(1)
                            .fromData(Files.readAllLines(Path.of(args[0])))
                            .map(line -> JSON.readValue(line, MyEvent.class))
                            .assignTimestampsAndWatermarks(MyEventEventTime.strategy())
                            .map(event -> 1L)
                            .windowAll(TumblingEventTimeWindows.of(java.time.Duration.ofMinutes(1)))
                            .apply((window, ones, out) -> out.collect(window.getStart() + "="
                                    + java.util.stream.StreamSupport.stream(ones.spliterator(), false).count()), Types.STRING)
                            .executeAndCollect(1000)
                            .forEach(System.out::println);
                }
            }""";

    private static final String PROGRAM = IMPORTS + """
            public class Event {
            %s
                public static void main(String[] args) throws Exception {
                    long sum = 0;
                    for (String value : java.nio.file.Files.readAllLines(java.nio.file.Path.of(args[0]))) {
                        Event event = new Event();
                        event.%s = %s;
                        sum += EventEventTime.timestampOf(event);
                    }
                    System.out.println(sum);
                }
            }""";

    @TempDir
    Path folder;

    private List<String> command(Path dump, String... options) throws Exception {
        List<String> command = new ArrayList<>(List.of(
                Javac.THIS_JDK.resolve("bin/java").toString(), "-Xmx128m", "-jar", Javac.jar("cli"), dump.toString()));
        command.addAll(List.of(options));
        try (JavaProcess process = new JavaProcess(folder, command)) {
            List<String> output = process.awaitOutput();
            assertThat(process.log()).isEmpty();
            return output;
        }
    }

    /** Compiles what the command printed, and has it read the values that an expression finds in the dump. */
    private long sumUnder(List<String> output, Path dump, String valueInLine) throws Exception {
        String[] member = output.get(2).split("[ ;]", -1);
        Path sources = Files.createDirectory(folder.resolve("sources"));
        String value = member[1].equals("long") ? "Long.parseLong(value)" : "value";
        Files.writeString(
                sources.resolve("Event.java"),
                PROGRAM.formatted(String.join("\n", output.subList(0, 3)), member[2], value));
        Path classes = Javac.compile(Javac.THIS_JDK, sources, Javac.libraries(), folder);
        Path values = Files.write(
                folder.resolve("values"),
                Pattern.compile(valueInLine, Pattern.MULTILINE)
                        .matcher(Files.readString(dump))
                        .results()
                        .map(match -> match.group(1))
                        .toList());
        try (JavaProcess program =
                new JavaProcess(folder, Javac.path(classes, Javac.libraries()), "Event", values.toString())) {
            return Long.parseLong(program.awaitOutput().get(0));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            access.log              | --format=log | \\[(.*?)]      | 10,000 | 14320064200266000
            earthquakes.csv         | --field=time | (\\d+),\\d+$   | 1,707  | 2590660358845828
            machine-temperature.csv | --zone=UTC   | ^(\\d.*),      | 22,695 | 31532909819400000
            kafka-server.log        | --zone=UTC   | \\[(.*?)]      | 706    | 1046419501808740
            """)
    void theDeclarationForRealDataCompilesAndReadsTheKnownTimes(
            String file, String option, String value, String records, long sum) throws Exception {
        List<String> output = command(Flink.data(file), option);

        assertThat(String.join("\n", output))
                .containsPattern("Records +" + records + "\n +Invalid +0\n")
                .doesNotContain("interleaved");
        assertThat(sumUnder(output, Flink.data(file), value)).isEqualTo(sum);
    }

    @Test
    @Tag("cluster")
    void andForADumpByKafkasConsoleConsumer() throws Exception {
        Random random = new Random(1);
        List<List<String>> partitions = List.of(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        long sum = 0;
        for (int i = 0; i < 3000; i++) {
            long second = 1_709_633_730L + i / 3 - random.nextInt(5);
            sum += second * 1000;
            partitions.get(i % 3).add("{\"user\":" + i + ",\"ts\":" + second + "}");
        }
        KafkaBroker kafka = KafkaBroker.shared();
        kafka.createTopic("dumped", partitions);
        Path dump = folder.resolve("dump");
        try (JavaProcess consumer = kafka.run(
                "org.apache.kafka.tools.consumer.ConsoleConsumer",
                "--bootstrap-server=" + kafka.address(),
                "--topic=dumped",
                "--from-beginning",
                "--max-messages=3000",
                "--formatter-property=print.timestamp=true",
                "--formatter-property=print.partition=true",
                "--formatter-property=print.key=true")) {
            Files.write(dump, consumer.awaitOutput());
        }

        List<String> output = command(dump);

        assertThat(output).contains("@EventTime(unit = SECONDS, maxLag = \"5s\")", "By partition");
        assertThat(sumUnder(output, dump, "\"ts\":(\\d+)")).isEqualTo(sum);
    }

    @Test
    void theDeclarationForANestedTimeRunsAJobOnTheDump() throws Exception {
        Random random = new Random(1);
        List<Long> seconds = IntStream.range(0, 3000)
                .mapToObj(i -> 1_709_633_730L + i / 3 - random.nextInt(5))
                .toList();
        Path dump = Files.write(
                folder.resolve("dump"),
                seconds.stream()
                        .map(second -> "{\"event\":{\"header\":{\"ts\":" + second + "}}}")
                        .toList());
        List<String> declaration =
                command(dump).stream().takeWhile(line -> !line.isEmpty()).toList();
        Path sources = Files.createDirectory(folder.resolve("sources"));
        Files.writeString(sources.resolve("MyEvent.java"), IMPORTS + String.join("\n", declaration));
        Files.writeString(sources.resolve("Job.java"), JOB);
        Path classes = Javac.compile(Javac.THIS_JDK, sources, Javac.libraries(), folder);

        try (JavaProcess job =
                new JavaProcess(folder, Javac.path(classes, Javac.libraries()), "Job", dump.toString())) {
            assertThat(job.awaitOutput())
                    .containsExactlyInAnyOrderElementsOf(seconds.stream()
                            .collect(Collectors.groupingBy(second -> second / 60 * 60_000, Collectors.counting()))
                            .entrySet()
                            .stream()
                            .map(Object::toString)
                            .toList());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"1", "[{}]"})
    void longNamesAboveManyKeysFitTheHeap(String value) throws Exception {
        String keys = IntStream.range(0, 4000)
                .mapToObj(i -> "\"k" + i + "\":" + value)
                .collect(Collectors.joining(","));
        String deep = ("{\"" + "n".repeat(900) + "\":").repeat(90) + "{" + keys + "}".repeat(91);
        Path dump =
                Files.writeString(folder.resolve("dump"), ("{\"deep\":" + deep + ",\"ts\":1709633730}\n").repeat(2));

        assertThat(command(dump)).contains("public long ts;");
    }

    /** The README shows this run. */
    @Test
    void amongAHundredThousandDevicesTheWrongClockIsNamed() throws Exception {
        Random random = new Random(1);
        Path dump = folder.resolve("readings.jsonl");
        try (BufferedWriter out = Files.newBufferedWriter(dump)) {
            for (int i = 0; i < 1_000_000; i++) {
                long time = 1_709_633_730L + i / 100 + (i % 100_000 == 4242 ? 7200 : -random.nextInt(9));
                out.write("{\"device\":\"d-" + i % 100_000 + "\",\"header\":{\"ts\":" + time + "}}\n");
            }
        }

        List<String> output = command(dump, "--origin", "device");

        String readme = Files.readString(Path.of("../README.md"));
        String shown = readme.split("--origin device\n", -1)[1].split("```", -1)[0];
        assertThat(output)
                .containsSubsequence(
                        shown.lines().filter(line -> !line.strip().equals("…")).toList());
        assertThat(output).last().asString().matches(" +\"d-4242\" +0 +0 +10 +2 h");
    }

    @Tag("cluster")
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            {"op": "c", "after": {"id": 1}, "ts_ms": 1710406800000}
            {"op": "c", "after": {"id": 1}, "source": {"ts_ms": 1710406800000}}
            {"database": "shop", "table": "t", "type": "insert", "ts": 1710406800, "data": {"id": 1}}
            {"database": "shop", "table": "t", "type": "INSERT", "isDdl": false, "es": 1710406800000, "data": [{"id": 1}]}
            """)
    void theColumnThatItNamesForChangeDataHasTheTime(String message) throws Exception {
        Matcher advice = Pattern.compile("Under '(.*)', the time is (.*)\\.")
                .matcher(String.join("\n", command(Files.writeString(folder.resolve("dump"), message), "--sql")));
        assertThat(advice.find()).isTrue();
        String topic = UUID.randomUUID().toString();
        KafkaBroker.shared().createTopic(topic, List.of(List.of(message)));

        Sql sql = new Sql(false, 1).execute("""
                CREATE TABLE t (id INT, ts %s) WITH ('connector' = 'kafka', 'topic' = '%s', 'value.format' = '%s',
                  'properties.bootstrap.servers' = '%s', 'scan.startup.mode' = 'earliest-offset', 'scan.bounded.mode' = 'latest-offset')
                """.formatted(
                advice.group(2), topic, advice.group(1), KafkaBroker.shared().address()));

        assertThat(sql.rows("SELECT ts FROM t")).containsExactly("2024-03-14T09:00:00Z");
    }
}
