/**
 * Tells what {@code maxLag} a sample needs, with no cluster. Start at {@link dev.tidemark.replay.LagReport}.
 *
 * <p>It may touch the runtime's assigner and rules, and never repeats them.
 */
package dev.tidemark.replay;
