/**
 * Works out the lag report, and prints it. It is not for users. Start at {@link dev.tidemark.replay.report.Replay}.
 *
 * <p>It runs the runtime's assigner and guard, and never repeats their rules.
 */
package dev.tidemark.replay.report;
