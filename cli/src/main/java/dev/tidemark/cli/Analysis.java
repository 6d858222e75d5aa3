package dev.tidemark.cli;

import dev.tidemark.EventTimeStrategy;
import dev.tidemark.cli.detect.Layout;
import dev.tidemark.cli.input.Refusal;
import dev.tidemark.internal.check.ValueConverter;
import dev.tidemark.internal.strategy.StrategyAccess;
import dev.tidemark.internal.text.Printable;
import dev.tidemark.replay.LagReport;
import dev.tidemark.replay.Sample;
import dev.tidemark.replay.TooManyPartitionsException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The lag report of a whole dump, in one pass.
 *
 * @param countedUnder the lag by which it tells late records
 */
record Analysis(LagReport report, Duration countedUnder) {
    /** Standard input cannot be read twice, so the lag to count under is found from this many rows. */
    static final int FIRST_ROWS = 50_000;

    private static final int BATCH = 1000;
    private static final int BATCHES_AT_ONCE = 5;
    private static final Duration HARMLESS_LAG = Duration.ofMinutes(1);

    static Analysis of(Rows rows, Layout layout, @Nullable Duration maxLag, boolean hasOrigins, LongConsumer progress) {
        Layout.Time time = layout.time();
        EventTimeStrategy<Row> plain = time == null ? EventTimeStrategy.ofRecordTimestamp() : reading(time);
        EventTimeStrategy<Row> strategy = hasOrigins ? plain.withOrigin(Row::origin) : plain;
        List<Row> first = first(rows);
        Duration lag = maxLag == null ? provisionalLag(strategy, first) : maxLag;
        LagReport report = report(strategy.withMaxLag(lag), all(first, rows, progress));
        if (report.records() == report.invalidRecords()) {
            Map.Entry<Long, String> reason =
                    report.firstInvalid().entrySet().stream().findFirst().orElse(null);
            throw Refusal.failure(
                    reason == null
                            ? "The input has no records."
                            : "No line has a valid time. On line " + reason.getKey() + ", " + reason.getValue());
        }
        if (!report.hasUsableTimes()) {
            throw Refusal.failure("Every time is far ahead of this machine's clock. Check --zone, --unit and --field.");
        }
        return new Analysis(report, lag);
    }

    private static EventTimeStrategy<Row> reading(Layout.Time time) {
        ValueConverter converter = time.meaning().converter();
        return StrategyAccess.reading(
                Printable.quote(time.field()), (row, context) -> converter.toMillis(row.requireTime(), context));
    }

    private static Duration provisionalLag(EventTimeStrategy<Row> strategy, List<Row> first) {
        LagReport report = report(strategy, first.stream());
        return report.hasAdvice() ? suggestedLag(report) : Duration.ZERO;
    }

    private static List<Row> first(Rows rows) {
        List<Row> first = new ArrayList<>();
        while (first.size() < FIRST_ROWS && rows.hasMore()) {
            first.addAll(join(rows.next(FIRST_ROWS - first.size())));
        }
        return first;
    }

    /** The next batches are taken apart while the report takes this one. */
    private static Stream<Row> all(List<Row> first, Rows rows, LongConsumer progress) {
        return Stream.of(first).mapMulti((start, out) -> {
            Deque<CompletableFuture<List<Row>>> batches = new ArrayDeque<>();
            batches.add(CompletableFuture.completedFuture(start));
            while (!batches.isEmpty()) {
                while (batches.size() < BATCHES_AT_ONCE && rows.hasMore()) {
                    batches.add(rows.next(BATCH));
                }
                List<Row> batch = join(batches.remove());
                batch.forEach(out);
                if (!batch.isEmpty()) {
                    progress.accept(batch.get(batch.size() - 1).line());
                }
            }
        });
    }

    private static List<Row> join(CompletableFuture<List<Row>> batch) {
        try {
            return batch.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    private static LagReport report(EventTimeStrategy<Row> strategy, Stream<Row> rows) {
        try {
            return LagReport.of(
                    strategy,
                    Sample.of(rows)
                            .withPartitions(Row::partition)
                            .withSourceTimestamps(Row::timestamp)
                            .withLineNumbers(Row::line));
        } catch (TooManyPartitionsException e) {
            throw Refusal.question(e.getMessage() + " For a key, give --origin.");
        }
    }

    /** Empty if the dump cannot support one. The report then says why. */
    Optional<Duration> suggestedLag() {
        return report.hasAdvice() ? Optional.of(suggestedLag(report)) : Optional.empty();
    }

    /** The lag that keeps every record, unless that is long and a shorter one keeps 99.9%. */
    private static Duration suggestedLag(LagReport report) {
        Duration forAll = report.suggestedLag(1);
        return forAll.compareTo(HARMLESS_LAG) <= 0 ? forAll : report.suggestedLag(0.999);
    }
}
