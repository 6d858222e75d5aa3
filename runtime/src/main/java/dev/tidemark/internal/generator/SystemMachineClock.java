package dev.tidemark.internal.generator;

/** The real clocks. */
enum SystemMachineClock implements MachineClock {
    INSTANCE;

    @Override
    public long wallMillis() {
        return System.currentTimeMillis();
    }

    @Override
    public long uptimeMillis() {
        return System.nanoTime() / 1_000_000;
    }
}
