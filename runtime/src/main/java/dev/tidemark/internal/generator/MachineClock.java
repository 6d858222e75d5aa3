package dev.tidemark.internal.generator;

import java.io.Serializable;

/** The machine's two clocks, which tests and the lag report replace. */
public interface MachineClock extends Serializable {
    /** Epoch milliseconds. It may step either way. */
    long wallMillis();

    /** Milliseconds since any moment. It never steps back. */
    long uptimeMillis();

    static MachineClock system() {
        return SystemMachineClock.INSTANCE;
    }
}
