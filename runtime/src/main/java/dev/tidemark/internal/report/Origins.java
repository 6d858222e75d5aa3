package dev.tidemark.internal.report;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The origins whose records were furthest off in sum, in a fixed amount of memory (the Misra-Gries summary).
 *
 * <p>Distance is what ranks them: one wrong clock sends few records, but they are hours off where others are seconds.
 * An origin with over 1/129 of the whole sum is always kept.
 */
public final class Origins {
    private static final int KEPT = 128;

    private final Map<String, Entry> entries = new HashMap<>();
    private boolean hasForgotten;

    /** Returns the origin's entry. */
    public Entry add(String origin, long distance, long records) {
        if (entries.size() == 2 * KEPT && !entries.containsKey(origin)) {
            forgetTheLesserHalf();
        }
        Entry entry = entries.computeIfAbsent(origin, Entry::new);
        entry.weight += (distance + 1.0) * records;
        entry.records += records;
        entry.furthest = Math.max(entry.furthest, distance);
        return entry;
    }

    private void forgetTheLesserHalf() {
        hasForgotten = true;
        List<Entry> ranked = worst(entries.size());
        double threshold = ranked.get(KEPT).weight;
        for (Entry entry : ranked) {
            entry.weight -= threshold;
            if (entry.weight <= 0) {
                entries.remove(entry.origin);
            }
        }
    }

    /** The worst first. */
    public List<Entry> worst(int most) {
        List<Entry> ranked = new ArrayList<>(entries.values());
        ranked.sort((a, b) -> a.weight == b.weight ? a.origin.compareTo(b.origin) : Double.compare(b.weight, a.weight));
        return ranked.subList(0, Math.min(most, ranked.size()));
    }

    /** If so, an entry may lack some of its origin's earlier records. */
    public boolean hasForgotten() {
        return hasForgotten;
    }

    /** One origin's records. */
    public static final class Entry {
        public final String origin;
        public long records;
        public long furthest;

        // For a caller that adds several kinds of record, to count them apart.
        public long outliers;
        public long invalid;

        private double weight;

        public Entry(String origin) {
            this.origin = origin;
        }
    }
}
