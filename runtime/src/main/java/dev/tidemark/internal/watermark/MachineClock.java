package dev.tidemark.internal.watermark;

import java.io.Serializable;

/** The machine's two clocks, which tests and the lag report replace. */
public interface MachineClock extends Serializable {
    /** Epoch milliseconds. It may step either way. */
    long wallMillis();

    /** Milliseconds since any moment. It never steps back. */
    long uptimeMillis();

    /** The real clocks. */
    enum Real implements MachineClock {
        CLOCK;

        @Override
        public long wallMillis() {
            return System.currentTimeMillis();
        }

        @Override
        public long uptimeMillis() {
            return System.nanoTime() / 1_000_000;
        }
    }
}
