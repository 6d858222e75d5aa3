package dev.tidemark.cli.input;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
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
    private final List<String> firstComments = new ArrayList<>();

    /** Returns null, which is what is left of the line. */
    public @Nullable Line add(Kind kind) {
        counts.merge(kind, 1L, Long::sum);
        return null;
    }

    /** As {@link #add}. One of the first comments may name the columns. */
    @Nullable
    Line addComment(Line comment) {
        if (firstComments.size() < Dump.LINES_LOOKED_AT) {
            firstComments.add(comment.text().replaceFirst("#+|//", ""));
        }
        return add(Kind.COMMENT);
    }

    public List<String> firstComments() {
        return List.copyOf(firstComments);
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
