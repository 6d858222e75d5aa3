package dev.tidemark.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tidemark.cli.detect.Hints;
import dev.tidemark.cli.detect.Layout;
import dev.tidemark.cli.input.Dump;
import dev.tidemark.cli.input.Lines;
import dev.tidemark.cli.input.Refusal;
import dev.tidemark.cli.input.Skipped;
import dev.tidemark.internal.check.DurationLiterals;
import dev.tidemark.internal.text.Printable;
import dev.tidemark.replay.LagReport;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Reads a dump, and prints the declaration that it needs and its lag report. */
@Command(
        name = "java -jar tidemark-cli.jar",
        description =
                "Reads JSON, CSV, a log or kafka-console-consumer's output. Prints the @EventTime to paste, and a lag report.",
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class,
        abbreviateSynopsis = true,
        sortOptions = false,
        usageHelpWidth = 100)
public final class Main implements Callable<Integer> {
    private static final int LINES_TO_DETECT_FROM = 5000;

    @Mixin
    private final Options options = new Options();

    private final InputStream in;
    private final PrintWriter out;
    private final PrintWriter err;

    private Main(InputStream in, PrintWriter out, PrintWriter err) {
        this.in = in;
        this.out = out;
        this.err = err;
    }

    public static void main(String[] args) {
        System.exit(run(
                System.in, new PrintWriter(System.out, true, UTF_8), new PrintWriter(System.err, true, UTF_8), args));
    }

    /** Returns the exit status. */
    static int run(InputStream in, PrintWriter out, PrintWriter err, String... args) {
        return new CommandLine(new Main(in, out, err))
                .setOut(out)
                .setErr(err)
                .setCaseInsensitiveEnumValuesAllowed(true)
                // A field may be called @timestamp.
                .setExpandAtFiles(false)
                .setParameterExceptionHandler((e, all) -> {
                    err.println(String.valueOf(e.getMessage()).replaceAll("\\p{Cntrl}+", " ") + ". See --help.");
                    return CommandLine.ExitCode.USAGE;
                })
                .execute(args);
    }

    @Override
    public Integer call() {
        try {
            analyse();
            return CommandLine.ExitCode.OK;
        } catch (Refusal e) {
            err.println(e.getMessage());
            return e.status();
        }
    }

    private void analyse() {
        Hints hints = options.hints();
        Duration maxLag = options.maxLag();
        Layout layout;
        Analysis analysis;
        Skipped skipped = new Skipped();
        try (InputStream dump = open();
                Progress progress =
                        new Progress(showsProgress() ? err : new PrintWriter(Writer.nullWriter()), System::nanoTime)) {
            boolean mayBeJson = hints.regex() == null && (hints.kind() == null || hints.kind() == Hints.Kind.JSON);
            Lines lines = Dump.open(dump, options.charset, mayBeJson, skipped);
            layout = Layout.of(lines.peek(LINES_TO_DETECT_FROM), skipped.firstComments(), hints);
            Rows rows = new Rows(lines, skipped, layout, options.partition, options.origin);
            analysis = Analysis.of(rows, layout, maxLag, options.origin != null, progress);
        } catch (IOException e) {
            throw cannotRead(e);
        } catch (UncheckedIOException e) {
            throw cannotRead(e.getCause());
        }
        Duration lag = analysis.suggestedLag().orElse(null);
        (options.sql ? SqlDeclaration.of(layout, lag) : JavaDeclaration.of(layout.time(), lag)).forEach(out::println);
        print(analysis, skipped);
    }

    private Refusal cannotRead(@Nullable IOException e) {
        return e instanceof CharacterCodingException
                ? Refusal.failure(
                        "The input is not " + options.charset + " text. Name its encoding with --charset, such as"
                                + " windows-1252, GBK or UTF-16. For binary Kafka messages, give ISO-8859-1. If it is compressed, unpack it.")
                : cannot("read", options.file, e);
    }

    @SuppressWarnings("SystemConsoleNull") // Console.isTerminal came with Java 22.
    private boolean showsProgress() {
        return options.progress || System.console() != null;
    }

    private InputStream open() throws IOException {
        Path file = options.file;
        if (file == null || file.toString().equals("-")) {
            return in;
        }
        InputStream bytes = Files.newInputStream(file);
        return file.toString().toLowerCase(Locale.ROOT).endsWith(".gz") ? new GZIPInputStream(bytes, 1 << 16) : bytes;
    }

    private void print(Analysis analysis, Skipped skipped) {
        LagReport report = analysis.report();
        out.println();
        out.println(report);
        skipped.summary().ifPresent(out::println);
        Duration suggested = analysis.suggestedLag().orElse(analysis.countedUnder());
        if (options.maxLag == null && !analysis.countedUnder().equals(suggested)) {
            out.printf(
                    Locale.ROOT,
                    "Late records are counted under the lag that suited the first %,d records. To count"
                            + " under the suggested one, add --max-lag %s.%n",
                    Analysis.FIRST_ROWS,
                    DurationLiterals.asAttribute(suggested.toMillis()));
        }
        if (options.html != null) {
            try {
                report.writeHtml(options.html);
            } catch (IOException e) {
                throw cannot("write", options.html, e);
            }
        }
    }

    private static Refusal cannot(String verb, @Nullable Path file, @Nullable IOException e) {
        String name = file == null ? "standard input" : Printable.quote(file.toString(), 500);
        return Refusal.failure("Cannot " + verb + " " + name + ": "
                + (e instanceof NoSuchFileException
                        ? "no such file"
                        : String.valueOf(e).replaceAll("^[\\w.]+\\.|\\p{Cntrl}", ""))
                + ".");
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"Tidemark " + Main.class.getPackage().getImplementationVersion()};
        }
    }
}
