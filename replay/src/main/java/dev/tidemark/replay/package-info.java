/**
 * Tells what {@code maxLag} a sample needs, and tests a job on simulated clocks. Start at
 * {@link dev.tidemark.replay.LagReport} or {@link dev.tidemark.replay.EventTimeTester}.
 *
 * <p>It may touch the runtime's assigner and rules, and never repeats them.
 */
package dev.tidemark.replay;
