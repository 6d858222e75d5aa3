package dev.tidemark.example.accesslog;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tidemark.EventTimeStrategy;
import dev.tidemark.InvalidRecord;
import dev.tidemark.Triage;
import dev.tidemark.example.CommandLine;
import dev.tidemark.example.Environments;
import dev.tidemark.example.Results;
import dev.tidemark.replay.LagReport;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.connector.file.src.FileSource;
import org.apache.flink.connector.file.src.enumerate.FileEnumerator;
import org.apache.flink.connector.file.src.enumerate.NonSplittingRecursiveEnumerator;
import org.apache.flink.connector.file.src.reader.TextLineInputFormat;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.ProcessFunction;
import org.apache.flink.streaming.api.windowing.assigners.TumblingEventTimeWindows;
import org.apache.flink.util.Collector;
import org.apache.flink.util.OutputTag;

/** Prints the requests and errors in each minute of a log in the Common or Combined Log Format. */
public final class AccessLogJob {
    private static final OutputTag<Totals> UNREADABLE = new OutputTag<>("unreadable", TypeInformation.of(Totals.class));
    private static final OutputTag<Totals> LATE = new OutputTag<>("late", TypeInformation.of(Totals.class));

    private AccessLogJob() {}

    public static void main(String[] args) throws Exception {
        CommandLine command = CommandLine.parse(args, 1, "AccessLogJob <log file>");
        Path log = Path.of(command.operands().get(0));
        if (!Files.isRegularFile(log) || !Files.isReadable(log)) {
            CommandLine.exit(
                    "Cannot read " + log + ": " + (Files.exists(log) ? "not a readable file." : "no such file."));
        }
        try {
            print(totals(Environments.clusterOrEmbedded(), log, RequestEventTime.strategy()), System.out, System.err);
        } catch (NothingToCount e) {
            CommandLine.exit("Cannot read " + log + ": " + e.getMessage());
        }
        if (command.report().isPresent()) {
            lagReport(log).writeHtml(command.report().get());
        }
    }

    private static LagReport lagReport(Path log) throws IOException {
        try (BufferedReader reader = new BufferedReader(new InputStreamReader(Files.newInputStream(log), UTF_8))) {
            return LagReport.of(
                    RequestEventTime.strategy(), reader.lines().flatMap(line -> Request.parse(line).stream()));
        }
    }

    static void print(DataStream<Totals> totals, PrintStream out, PrintStream notes) throws Exception {
        SortedMap<Long, Totals> minutes = new TreeMap<>();
        Results.forEach(totals, "Access log", part -> minutes.merge(part.minute(), part, Totals::plus));

        Totals unreadable = minutes.remove(Totals.NO_MINUTE);
        if (minutes.isEmpty()) {
            throw new NothingToCount(
                    unreadable == null ? "it is empty." : "it has no request. For example: " + unreadable.problem());
        }
        out.println("minute\trequests\terrors");
        minutes.values()
                .forEach(sum ->
                        out.println(Instant.ofEpochMilli(sum.minute()) + "\t" + sum.requests() + "\t" + sum.errors()));
        if (unreadable != null) {
            notes.println("Lines that could not be read: " + unreadable.requests() + ". For example: "
                    + unreadable.problem());
        }
        long late = minutes.values().stream().mapToLong(Totals::late).sum();
        if (late > 0) {
            notes.println(
                    "Lines that came after their window had closed, and were added to it afterwards: " + late + ".");
        }
    }

    static DataStream<Totals> totals(StreamExecutionEnvironment env, Path log, EventTimeStrategy<Request> strategy) {
        FileSource<String> file = FileSource.forRecordStreamFormat(
                        new TextLineInputFormat(), new org.apache.flink.core.fs.Path(log.toUri()))
                .setFileEnumerator(new WholeFile())
                .build();
        SingleOutputStreamOperator<Request> requests =
                env.fromSource(file, WatermarkStrategy.noWatermarks(), "log").process(new Parse());
        Triage<Request> triage = Triage.of(requests, strategy);

        SingleOutputStreamOperator<Totals> windows = triage.valid()
                .process(new CountOne())
                .windowAll(TumblingEventTimeWindows.of(Duration.ofMinutes(1)))
                .sideOutputLateData(LATE)
                .reduce(Totals::plus);
        return windows.union(
                windows.getSideOutput(LATE).map(Totals::asLate),
                requests.getSideOutput(UNREADABLE),
                triage.invalid().map(new CountInvalid()));
    }

    static final class NothingToCount extends IOException {
        private static final long serialVersionUID = 1L;

        NothingToCount(String reason) {
            super(reason);
        }
    }

    /** One split, so that the lines keep their order. Flink's default would skip a name that starts with _ or a dot. */
    private static final class WholeFile implements FileEnumerator.Provider {
        private static final long serialVersionUID = 1L;

        @Override
        public FileEnumerator create() {
            return new NonSplittingRecursiveEnumerator(path -> true);
        }
    }

    private static final class Parse extends ProcessFunction<String, Request> {
        private static final long serialVersionUID = 1L;

        private long lineNumber;

        @Override
        public void processElement(String line, Context context, Collector<Request> out) {
            lineNumber++;
            Optional<Request> request = Request.parse(line);
            if (request.isPresent()) {
                out.collect(request.get());
            } else if (!line.isBlank()) {
                context.output(
                        UNREADABLE,
                        Totals.unreadable("line " + lineNumber + " is not in the Common or Combined Log Format."));
            }
        }
    }

    /** Not a lambda: a serialized one that names a Tidemark type breaks if the jar relocates Tidemark. */
    private static final class CountInvalid implements MapFunction<InvalidRecord<Request>, Totals> {
        private static final long serialVersionUID = 1L;

        @Override
        public Totals map(InvalidRecord<Request> invalid) {
            return Totals.unreadable(invalid.getReason());
        }
    }

    private static final class CountOne extends ProcessFunction<Request, Totals> {
        private static final long serialVersionUID = 1L;

        @Override
        public void processElement(Request request, Context context, Collector<Totals> out) {
            out.collect(Totals.of(request, context.timestamp()));
        }
    }
}
