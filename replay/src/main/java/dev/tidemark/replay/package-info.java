/**
 * Tells what {@code maxLag} a sample needs, with no cluster. Start at {@link dev.tidemark.replay.LagReport}.
 *
 * <p>It may touch the runtime's assigner and generators, which it drives, and never repeats their rules.
 */
@NullMarked
package dev.tidemark.replay;

import org.jspecify.annotations.NullMarked;
