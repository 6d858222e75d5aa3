package dev.tidemark.internal.text;

import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds what someone meant to type. */
public final class Typos {
    /** It bounds the work for a text that is no name at all. */
    private static final int LONGEST_NAME = 64;

    private Typos() {}

    /** Of several that are as near, it is the first in the alphabet. */
    public static Optional<String> nearest(String typed, Stream<String> known) {
        return known.sorted().min(Comparator.comparingInt(name -> edits(typed, name)));
    }

    /** How many letters must be added, removed or replaced. Case does not count. */
    public static int edits(String typed, String known) {
        String from = typed.substring(0, Math.min(typed.length(), LONGEST_NAME)).toLowerCase(Locale.ROOT);
        String to = known.toLowerCase(Locale.ROOT);
        int[] row = IntStream.rangeClosed(0, to.length()).toArray();
        for (int i = 1; i <= from.length(); i++) {
            int diagonal = row[0]++;
            for (int j = 1; j <= to.length(); j++) {
                int replaced = diagonal + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(replaced, Math.min(row[j], row[j - 1]) + 1);
            }
        }
        return row[to.length()];
    }
}
