package dev.tidemark.cli;

import dev.tidemark.cli.detect.Hints;
import dev.tidemark.cli.input.Refusal;
import dev.tidemark.internal.check.Checks;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command line. */
final class Options {
    @Parameters(
            arity = "0..1",
            paramLabel = "FILE",
            description = "A dump, which may be .gz. With none or -, standard input.")
    @Nullable
    Path file;

    @Option(
            names = "--field",
            paramLabel = "NAME",
            description =
                    "The field with the time, such as header.ts; two, as in Date+Time; or CreateTime for Kafka's.")
    @Nullable
    String field;

    @Option(
            names = "--zone",
            paramLabel = "ZONE",
            description = "Where local times were written, such as Asia/Shanghai.")
    @Nullable
    String zone;

    @Option(names = "--order", paramLabel = "DMY|MDY|YMD", description = "The order of day, month and year.")
    Hints.@Nullable Order order;

    @Option(
            names = "--pattern",
            paramLabel = "PATTERN",
            description = "A DateTimeFormatter pattern. Repeat it for several.")
    List<String> patterns = new ArrayList<>();

    @Option(
            names = "--unit",
            paramLabel = "UNIT",
            split = ",",
            description = "The unit of an epoch number, such as SECONDS.")
    List<TimeUnit> units = new ArrayList<>();

    @Option(names = "--format", paramLabel = "json|csv|log", description = "What each line or message is.")
    Hints.@Nullable Kind kind;

    @Option(
            names = "--regex",
            paramLabel = "REGEX",
            description =
                    "Picks the time out of a plain log: its first group, or the one named time. Other named groups are fields.")
    @Nullable
    Pattern regex;

    @Option(
            names = "--partition",
            paramLabel = "NAME",
            description = "The field with the source's partition. Kafka's Partition: needs no option.")
    @Nullable
    String partition;

    @Option(
            names = "--origin",
            paramLabel = "NAME",
            description = "The field that says who sent a record, to name the worst senders.")
    @Nullable
    String origin;

    @Option(
            names = "--max-lag",
            paramLabel = "LAG",
            description = "The lag to count late records under, such as 10s. The default is the suggested one.")
    @Nullable
    String maxLag;

    @Option(names = "--charset", paramLabel = "NAME", description = "How the text is encoded. The default is UTF-8.")
    Charset charset = StandardCharsets.UTF_8;

    @Option(
            names = "--sql",
            description = "Prints a table's time column and WATERMARK clause instead of the annotation.")
    boolean sql;

    @Option(names = "--html", paramLabel = "FILE", description = "Also writes the report as a page, with charts.")
    @Nullable
    Path html;

    @Option(names = "--progress", description = "Shows progress also when input or output is not a terminal.")
    boolean progress;

    /** Checks the options first, so that no long run ends in a complaint about one. */
    Hints hints() {
        ZoneId zoneId = zone == null
                ? null
                : Checks.zone(zone).orElseThrow(mistake -> Refusal.question("--zone: " + mistake.getMessage()));
        if (!units.isEmpty() && !patterns.isEmpty()) {
            throw Refusal.question(
                    "Give --unit or --pattern, not both. For a mixture, add --pattern UNIX or --pattern UNIX_MS.");
        }
        // The name is checked so that swapped arguments cannot overwrite a dump.
        if (html != null
                && !(html.toString().matches("(?is).*\\.html?")
                        && Files.isDirectory(html.toAbsolutePath().resolveSibling("")))) {
            throw Refusal.question("--html needs the name of an .html file in a folder that exists.");
        }
        return new Hints(kind, regex, field, units, patterns, order, zoneId);
    }

    @Nullable
    Duration maxLag() {
        return maxLag == null
                ? null
                : Checks.duration("maxLag", maxLag)
                        .orElseThrow(mistake -> Refusal.question("--max-lag: " + mistake.getMessage()));
    }
}
