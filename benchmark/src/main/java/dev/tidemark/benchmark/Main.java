package dev.tidemark.benchmark;

import static java.util.Objects.requireNonNull;

import dev.tidemark.it.servers.JavaProcess;
import dev.tidemark.it.servers.KafkaBroker;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.apache.flink.util.function.FunctionWithException;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs the parts that are named, or all of them, and prints each ratio with the medians that it comes from. */
public final class Main {
    private static final int FORKS = Integer.getInteger("forks", 3);

    private Main() {}

    public static void main(String[] args) throws Exception {
        Predicate<String> wanted =
                part -> args.length == 0 || Arrays.asList(args).contains(part);
        print(
                "%s %s, %s, %d cores",
                System.getProperty("java.vm.name"),
                Runtime.version(),
                System.getProperty("os.arch"),
                Runtime.getRuntime().availableProcessors());
        for (Work work : Work.values()) {
            if (wanted.test("records") || wanted.test(work.name())) {
                perRecord(work);
            }
        }
        if (wanted.test("splits")) {
            splits();
        }
        if (wanted.test("job")) {
            wholeJob();
        }
        if (wanted.test("kafka")) {
            kafka();
        }
        if (wanted.test("sql")) {
            sql();
        }
        if (wanted.test("report")) {
            lagReport();
        }
        if (wanted.test("command")) {
            command(1_000_000, false);
            command(10_000_000, false);
            command(10_000_000, true);
        }
        if (wanted.test("compile")) {
            compile(1_000, 5);
            compile(10_000, 1);
        }
    }

    private static void perRecord(Work work) throws RunnerException {
        Set<String> rivals = work.checkedRivals();
        RunResult ours = perRecord(work, Contenders.TIDEMARK);
        double bytes = requireNonNull(ours.getSecondaryResults().get("gc.alloc.rate.norm"))
                .getScore();
        print("%n%s: %.1f ns and %.2f bytes per record", work.title(), median(ours), bytes);
        for (String rival : rivals) {
            double theirs = median(perRecord(work, rival));
            print("  %-28s %7.1f ns   %s", rival, theirs, compare(median(ours), theirs));
        }
    }

    private static RunResult perRecord(Work work, String contender) throws RunnerException {
        return run(perCall(options(RecordBenchmark.class))
                .param("work", work.name())
                .param("contender", contender)
                .operationsPerInvocation(work.recordsPerCall())
                .addProfiler(GCProfiler.class));
    }

    private static ChainedOptionsBuilder perCall(ChainedOptionsBuilder options) {
        return options.mode(Mode.AverageTime)
                .timeUnit(TimeUnit.NANOSECONDS)
                .warmupIterations(3)
                .warmupTime(TimeValue.milliseconds(700))
                .measurementIterations(4)
                .measurementTime(TimeValue.milliseconds(300));
    }

    private static void splits() throws RunnerException {
        print("%nA record for each of %,d splits, and their tick:", SplitsBenchmark.SPLITS);
        for (SplitsBenchmark.Contender contender : SplitsBenchmark.Contender.values()) {
            double nanos = median(run(perCall(options(SplitsBenchmark.class)).param("contender", contender.name())));
            print("  %-10s %.2f ms, and %,d bytes for each split", contender, nanos / 1e6, contender.bytesPerSplit());
        }
    }

    /** A job's speed varies from JVM to JVM, so there are many, and the variants take turns. */
    private static void wholeJob() throws RunnerException {
        JobBenchmark.Time[] variants = JobBenchmark.Time.values();
        double[][] rates = new double[variants.length][3 * FORKS];
        for (int fork = 0; fork < 3 * FORKS; fork++) {
            for (int i = 0; i < variants.length; i++) {
                rates[i][fork] = jobRate(variants[i]);
            }
        }
        print("%nWhole job, in million records a second:");
        for (int i = 0; i < variants.length; i++) {
            print(
                    "  %-16s median %.2f   best %.2f   each JVM: %s",
                    variants[i],
                    median(rates[i]),
                    best(rates[i]),
                    Arrays.stream(rates[i])
                            .sorted()
                            .mapToObj(rate -> String.format(Locale.ROOT, "%.2f", rate))
                            .toList());
        }
        printRatio(rates, JobBenchmark.Time.TIDEMARK_LONG, JobBenchmark.Time.LAMBDA_LONG);
        printRatio(rates, JobBenchmark.Time.TIDEMARK_WRONG_CLOCKS, JobBenchmark.Time.LAMBDA_WRONG_CLOCKS);
        printRatio(rates, JobBenchmark.Time.TIDEMARK_TEXT, JobBenchmark.Time.FORMATTER_TEXT);
        printRatio(rates, JobBenchmark.Time.TIDEMARK_TEXT, JobBenchmark.Time.LAMBDA_LONG);
    }

    @SuppressWarnings("EnumOrdinal") // The rates are in the order of values().
    private static void printRatio(double[][] rates, JobBenchmark.Time ours, JobBenchmark.Time theirs) {
        double[] over = rates[ours.ordinal()];
        double[] under = rates[theirs.ordinal()];
        print(
                "  %s over %s: medians %.2f x, bests %.2f x",
                ours, theirs, median(over) / median(under), best(over) / best(under));
    }

    private static double jobRate(JobBenchmark.Time time) throws RunnerException {
        RunResult result = run(options(JobBenchmark.class)
                .param("time", time.name())
                .forks(1)
                .mode(Mode.SingleShotTime)
                .timeUnit(TimeUnit.MICROSECONDS)
                .warmupIterations(1)
                .measurementIterations(1));
        return JobBenchmark.RECORDS / median(result);
    }

    private static double best(double[] rates) {
        return Arrays.stream(rates).max().orElseThrow();
    }

    private static void kafka() throws Exception {
        try (KafkaBroker broker = KafkaBroker.shared()) {
            inTurns("Kafka, through the wrapper", new KafkaBenchmark(broker)::rate);
        }
    }

    private static void sql() throws Exception {
        Path folder = Files.createTempDirectory(JavaProcess.built(""), "sql");
        try (KafkaBroker broker = new KafkaBroker(folder)) {
            KafkaBenchmark.fill(broker);
            SqlBenchmark table = SqlBenchmark.onKafka(broker, KafkaBenchmark.TOPIC);
            inTurns("SQL on Kafka, with the module", table::rate);
            inTurns("SQL on Kafka, with the connector", table.throughConnector()::rate);
        }
        inTurns("SQL on a file, with GUARDED_WATERMARK", SqlBenchmark.onFile(folder.resolve("events.csv"))::rate);
        double ours = median(run(perCall(options(FunctionBenchmark.class).exclude("toTimestamp"))));
        double theirs = median(run(perCall(options(FunctionBenchmark.class).exclude("eventTime"))));
        print("%nEVENT_TIME: %.1f ns%n  %-28s %7.1f ns   %s", ours, "TO_TIMESTAMP", theirs, compare(ours, theirs));
    }

    /** A job with and without Tidemark take turns in one JVM, and go first in turn. The first pairs warm it up. */
    private static void inTurns(String title, FunctionWithException<Boolean, Double, Exception> rate) throws Exception {
        double[][] rates = new double[2][5 * FORKS];
        for (int run = -2; run < 5 * FORKS; run++) {
            for (int turn = 0; turn < 2; turn++) {
                int variant = (run + turn) & 1;
                rates[variant][Math.max(0, run)] = rate.apply(variant == 1);
            }
        }
        print(
                "%n%s: %.2f million records a second, and %.2f without (%.2f x)",
                title, median(rates[1]), median(rates[0]), median(rates[1]) / median(rates[0]));
    }

    private static void lagReport() throws RunnerException {
        RunResult result = run(options(ReportBenchmark.class)
                .jvmArgs("-Xmx64m")
                .mode(Mode.SingleShotTime)
                .timeUnit(TimeUnit.MICROSECONDS)
                .warmupIterations(0)
                .measurementIterations(1));
        print(
                "%nLag report on %,d records in a 64 MB heap: %.1f million a second",
                ReportBenchmark.RECORDS, ReportBenchmark.RECORDS / median(result));
    }

    private static void command(int lines, boolean isArray) throws Exception {
        double[][] seconds = new double[3][FORKS];
        try (CommandTimes dump = new CommandTimes(lines, isArray)) {
            for (int run = 0; run < FORKS; run++) {
                seconds[0][run] = dump.secondsOfCommand();
                seconds[1][run] = dump.secondsOfJackson(true);
                seconds[2][run] = dump.secondsOfJackson(false);
            }
        }
        double ours = median(seconds[0]);
        print(
                "%nThe command on %,d %s in a 128 MB heap: %.1f s",
                lines, isArray ? "records in one array" : "lines", ours);
        print("  %-28s %7.1f s    %s", "Jackson, trees", median(seconds[1]), compare(ours, median(seconds[1])));
        print("  %-28s %7.1f s    %s", "Jackson, tokens alone", median(seconds[2]), compare(ours, median(seconds[2])));
    }

    private static void compile(int classes, int runs) throws Exception {
        CompileTimes sources = new CompileTimes(classes);
        double[] with = new double[runs];
        double[] without = new double[runs];
        for (int run = 0; run < runs; run++) {
            with[run] = sources.secondsWithProcessor();
            without[run] = sources.secondsWithoutProcessor();
        }
        sources.delete();
        print("%nCompiling %,d classes: %.1f s", classes, median(with));
        print("  %-28s %7.1f s    %s", "processing off", median(without), compare(median(with), median(without)));
    }

    private static ChainedOptionsBuilder options(Class<?> benchmark) {
        return new OptionsBuilder()
                .include(benchmark.getName())
                .forks(FORKS)
                .verbosity(VerboseMode.SILENT)
                .shouldFailOnError(true);
    }

    private static RunResult run(ChainedOptionsBuilder options) throws RunnerException {
        return new Runner(options.build()).runSingle();
    }

    private static double median(RunResult result) {
        return result.getPrimaryResult().getStatistics().getPercentile(50);
    }

    private static double median(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }

    private static String compare(double ours, double theirs) {
        return ours <= theirs
                ? String.format(Locale.ROOT, "Tidemark is %.2f x faster", theirs / ours)
                : String.format(Locale.ROOT, "Tidemark takes %.2f x its time", ours / theirs);
    }

    @SuppressWarnings("AnnotateFormatMethod") // That annotation is not on this module's class path.
    private static void print(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }
}
