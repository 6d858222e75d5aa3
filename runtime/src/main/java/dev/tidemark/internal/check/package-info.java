/**
 * Checks the patterns, zones, locales and durations that people write. Start at
 * {@link dev.tidemark.internal.check.Checks}.
 *
 * <p>It may touch the JDK, {@code text} and {@code convert}, since the annotation processor uses it without Flink.
 */
package dev.tidemark.internal.check;
