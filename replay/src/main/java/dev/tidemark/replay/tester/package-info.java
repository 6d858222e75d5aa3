/**
 * Runs a strategy in Flink's own classes on simulated clocks, and plays the result into a job. It is not for users. Start
 * at {@link dev.tidemark.replay.tester.SimulatedSource}.
 */
package dev.tidemark.replay.tester;
