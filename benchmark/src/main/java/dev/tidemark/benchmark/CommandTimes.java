package dev.tidemark.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedWriter;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/** The command and two plain uses of Jackson on one dump, each in a new JVM with a 128 MB heap. */
public final class CommandTimes implements AutoCloseable {
    private final int lines;
    private final Path dump = Files.createTempFile("tidemark", ".jsonl");

    /** The records are JSON lines, or one array on one line. */
    CommandTimes(int lines, boolean isArray) throws IOException {
        this.lines = lines;
        Random random = new Random(1);
        try (BufferedWriter out = Files.newBufferedWriter(dump)) {
            for (int i = 0; i < lines; i++) {
                out.write(!isArray ? "" : i == 0 ? "[" : ",");
                long time = Inputs.LONG_AGO.toEpochMilli() + i - random.nextInt(8000);
                out.write("{\"user\":" + random.nextInt(1_000_000) + ",\"header\":{\"device\":\"d-" + i % 100_000
                        + "\",\"ts\":" + time + "},\"page\":\"/items/" + random.nextInt(50_000)
                        + "\",\"price\":" + random.nextInt(10_000) / 100.0 + ",\"tags\":[\"new\",\"sale\"]}");
                out.write(!isArray ? "\n" : i == lines - 1 ? "]" : "");
            }
        }
    }

    double secondsOfCommand() throws IOException, InterruptedException {
        return seconds("dev.tidemark.cli.Main", dump.toString());
    }

    double secondsOfJackson(boolean buildsTrees) throws IOException, InterruptedException {
        return seconds(CommandTimes.class.getName(), dump.toString(), Boolean.toString(buildsTrees));
    }

    private double seconds(String... mainAndArguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx128m",
                "-cp",
                System.getProperty("java.class.path")));
        command.addAll(List.of(mainAndArguments));
        long start = System.nanoTime();
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.waitFor() != 0 || !output.contains(String.format(Locale.ROOT, "%,d", lines))) {
            throw new IllegalStateException("Not every line was read: " + output);
        }
        return (System.nanoTime() - start) / 1e9;
    }

    @Override
    public void close() throws IOException {
        Files.delete(dump);
    }

    /** Merely reads a file with Jackson: into a tree for each line, or token by token. */
    public static void main(String[] args) throws IOException {
        ObjectMapper json = new ObjectMapper();
        long records = 0;
        try (JsonParser parser = json.createParser(new File(args[0]))) {
            if (parser.nextToken() == JsonToken.START_ARRAY) {
                parser.nextToken();
            }
            if (Boolean.parseBoolean(args[1])) {
                for (MappingIterator<JsonNode> trees = json.readValues(parser, JsonNode.class);
                        trees.hasNext();
                        trees.next()) {
                    records++;
                }
            } else {
                for (; parser.hasToken(JsonToken.START_OBJECT); parser.nextToken()) {
                    parser.skipChildren();
                    records++;
                }
            }
        }
        System.out.printf(Locale.ROOT, "%,d%n", records);
    }
}
