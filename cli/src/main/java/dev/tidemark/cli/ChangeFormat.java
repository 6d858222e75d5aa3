package dev.tidemark.cli;

import dev.tidemark.cli.detect.Layout;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Flink's formats for change data. Under them, a table's columns are those of the row, and not of its envelope. */
enum ChangeFormat {
    DEBEZIUM("op", "after", Map.of("ts_ms", "ingestion-timestamp", "source.ts_ms", "source.timestamp")),
    CANAL("isDdl", "data", Map.of("ts", "ingestion-timestamp", "es", "event-timestamp")),
    MAXWELL("database", "data", Map.of("ts", "ingestion-timestamp"));

    private final String mark;
    private final String row;

    @SuppressWarnings("ImmutableEnumChecker") // It comes from Map.of.
    private final Map<String, String> metadata;

    ChangeFormat(String mark, String row, Map<String, String> metadata) {
        this.mark = mark;
        this.row = row;
        this.metadata = metadata;
    }

    /** SQL comments, if the dump's time is in such an envelope. */
    static List<String> adviceFor(Layout layout) {
        String field = layout.time() == null ? "" : layout.time().field();
        String prefix = field.startsWith("payload.") ? "payload." : "";
        for (ChangeFormat format : values()) {
            String key = format.metadata.get(field.substring(prefix.length()));
            if (layout.has(prefix + format.mark) && (key != null || field.startsWith(prefix + format.row + "."))) {
                return List.of(
                        "-- These columns are for the format 'json', and would be NULL under one for change data.",
                        "-- Under '" + format.name().toLowerCase(Locale.ROOT) + "-json', "
                                + (key == null
                                        ? "declare the columns within `" + format.row + "` by themselves."
                                        : "the time is TIMESTAMP_LTZ(3) METADATA FROM 'value." + key + "' VIRTUAL."));
            }
        }
        return List.of();
    }
}
