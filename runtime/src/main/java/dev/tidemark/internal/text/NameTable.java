package dev.tidemark.internal.text;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Map;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** Finds a month, weekday or AM/PM by its name, where all names have the same two or three characters. */
final class NameTable {
    private static final int SLOT_BITS = 6;

    private final int width;
    private final long multiplier;
    private final long[] keys = new long[1 << SLOT_BITS];
    private final int[] values = new int[1 << SLOT_BITS];

    private NameTable(int width, long multiplier) {
        this.width = width;
        this.multiplier = multiplier;
        Arrays.fill(keys, -1);
    }

    /** Null if the names do not fit. */
    static @Nullable NameTable of(Map<Long, String> byValue) {
        int width = byValue.values().iterator().next().length();
        if (width < 2
                || width > 3
                || byValue.values().stream().anyMatch(name -> name.length() != width)
                || new HashSet<>(byValue.values()).size() < byValue.size()) {
            return null;
        }
        // About one multiplier in three gives twelve names a slot each.
        SplittableRandom multipliers = new SplittableRandom(0);
        while (true) {
            NameTable table = new NameTable(width, multipliers.nextLong());
            if (byValue.entrySet().stream()
                    .allMatch(name -> table.add(name.getValue(), name.getKey().intValue()))) {
                return table;
            }
        }
    }

    private boolean add(String name, int value) {
        long key = keyAt(name, 0);
        int slot = slotOf(key);
        boolean wasFree = keys[slot] == -1;
        keys[slot] = key;
        values[slot] = value;
        return wasFree;
    }

    int width() {
        return width;
    }

    /** The value of the name that stands here in exactly its usual letter case, or -1. */
    int valueAt(String text, int at) {
        long key = keyAt(text, at);
        int slot = slotOf(key);
        return keys[slot] == key ? values[slot] : -1;
    }

    private long keyAt(String text, int at) {
        return (long) text.charAt(at) << 32 | (long) text.charAt(at + 1) << 16 | text.charAt(at + width - 1);
    }

    private int slotOf(long key) {
        return (int) ((key * multiplier) >>> (Long.SIZE - SLOT_BITS));
    }
}
