package dev.tidemark.internal.compat;

/**
 * Tells whether a subtask's first generator is its main one, which Flink does not say.
 *
 * <p>In {@code fromSource}, Flink makes a <em>main</em> generator before those of the splits, and ticks it after them.
 * The old Kafka consumer has none: its first generator is a partition's, and is ticked before the others.
 */
public final class MainGeneratorGuess {
    private long ticksOfFirst;
    private boolean firstIsMain = true;

    public void onTickOfFirst() {
        ticksOfFirst++;
    }

    /** Returns what to run at a later generator's first tick. */
    public Runnable onGeneratorMade() {
        long ticksAtStart = ticksOfFirst;
        return () -> firstIsMain &= ticksOfFirst == ticksAtStart;
    }

    public boolean firstIsMain() {
        return firstIsMain;
    }
}
