package dev.tidemark.cli.input;

import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Counts the lines that are not records, so that none disappears unmentioned. One thread uses it at a time. */
public final class Skipped {
    public enum Kind {
        NOTICE("notice of Kafka's console consumer", "notices of Kafka's console consumer"),
        TOMBSTONE("tombstone", "tombstones"),
        COMMENT("comment", "comments"),
        CONTINUATION("line without a time, which continues a record", "lines without a time, which continue a record");

        private final String one;
        private final String several;

        Kind(String one, String several) {
            this.one = one;
            this.several = several;
        }
    }

    private final Map<Kind, Long> counts = new EnumMap<>(Kind.class);

    /** Returns null, which is what is left of the line. */
    public @Nullable Line add(Kind kind) {
        counts.merge(kind, 1L, Long::sum);
        return null;
    }

    public Optional<String> summary() {
        return counts.entrySet().stream()
                .map(count -> String.format(
                        Locale.ROOT,
                        "%,d %s",
                        count.getValue(),
                        count.getValue() == 1 ? count.getKey().one : count.getKey().several))
                .reduce((some, more) -> some + "; " + more)
                .map(all -> "Skipped: " + all + ".");
    }
}
