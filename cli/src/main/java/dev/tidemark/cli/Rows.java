package dev.tidemark.cli;

import dev.tidemark.cli.detect.Layout;
import dev.tidemark.cli.input.BadLine;
import dev.tidemark.cli.input.Format;
import dev.tidemark.cli.input.Line;
import dev.tidemark.cli.input.Lines;
import dev.tidemark.cli.input.Skipped;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ForkJoinPool;
import org.jspecify.annotations.Nullable;

/** Reads a dump's rows. */
final class Rows {
    private static final int ABSENT = -1;

    /** Longer than any time, and than what tells origins apart. Rows are held, so their size must be bounded. */
    private static final int LONGEST_VALUE = 260;

    /** Several batches are held at once. */
    private static final int BATCH_CHARACTERS = 1 << 18;

    /** On two cores, the common pool would start a new thread for each batch. */
    private static final Executor PARSERS = new ForkJoinPool();

    private final Lines lines;
    private final Skipped skipped;
    private final Format format;
    private final List<String> fields = new ArrayList<>();
    private final Format.Picker picker;
    private final int time;
    private final int partition;
    private final int origin;

    Rows(Lines lines, Skipped skipped, Layout layout, @Nullable String partitionField, @Nullable String originField) {
        Layout.Time where = layout.time();
        this.lines = lines;
        this.skipped = skipped;
        this.format = layout.format();
        this.time = where == null ? ABSENT : slotFor(where.field());
        this.partition = partitionField == null ? ABSENT : slotFor(layout.field("--partition", partitionField));
        this.origin = originField == null ? ABSENT : slotFor(layout.field("--origin", originField));
        this.picker = fields.isEmpty() ? (line, more) -> new Object[0] : format.picker(fields);
    }

    private int slotFor(String field) {
        fields.add(field);
        return fields.size() - 1;
    }

    boolean hasMore() {
        return !lines.peek(1).isEmpty();
    }

    /** Reads up to so many rows. Where each is one line, another thread takes them apart. */
    CompletableFuture<List<Row>> next(int count) {
        if (!format.hasOneLineEach()) {
            return CompletableFuture.completedFuture(inOrder(count));
        }
        List<Line> batch = lines.take(count, BATCH_CHARACTERS);
        return CompletableFuture.supplyAsync(
                () -> {
                    Format.Picker ofBatch = picker.forBatch(batch);
                    return batch.stream().map(line -> rowOf(line, ofBatch)).toList();
                },
                PARSERS);
    }

    private List<Row> inOrder(int count) {
        List<Row> rows = new ArrayList<>();
        for (Line line; rows.size() < count && (line = lines.next()) != null; ) {
            if (!line.isFromKafka() && format.skips(line)) {
                continue;
            }
            Row row = rowOf(line, picker);
            // Each Kafka message is a record of its own.
            if (format.hasContinuations()
                    && !line.isFromKafka()
                    && time != ABSENT
                    && row.time() == null
                    && row.fault() == null) {
                skipped.add(Skipped.Kind.CONTINUATION);
            } else {
                rows.add(row);
            }
        }
        return rows;
    }

    private Row rowOf(Line line, Format.Picker from) {
        try {
            @Nullable Object[] values = from.pick(line, lines);
            // As text, so that 1 and "1" are one partition.
            Object key = partition == ABSENT ? line.partition() : String.valueOf(at(values, partition));
            return new Row(line.number(), line.timestamp(), at(values, time), key, at(values, origin), null);
        } catch (BadLine e) {
            // Kafka's timestamp does not need the message.
            return new Row(line.number(), line.timestamp(), null, line.partition(), null, e.getMessage());
        }
    }

    private static @Nullable Object at(@Nullable Object[] values, int slot) {
        Object value = slot == ABSENT ? null : values[slot];
        return value instanceof String text && text.length() > LONGEST_VALUE ? text.substring(0, LONGEST_VALUE) : value;
    }
}
