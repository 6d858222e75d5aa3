/**
 * Tells what {@code maxLag} a sample needs, and tests a job on simulated clocks. Start at
 * {@link dev.tidemark.replay.LagReport} or {@link dev.tidemark.replay.EventTimeTester}.
 */
package dev.tidemark.replay;
