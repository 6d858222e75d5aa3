/**
 * Checks the patterns, zones, locales and durations that people write, and applies them outside generated code. Start
 * at {@link dev.tidemark.internal.check.Checks} or {@link dev.tidemark.internal.check.ValueConverter}.
 *
 * <p>It may touch the JDK, {@code text} and {@code convert}, since the annotation processor uses it without Flink.
 */
package dev.tidemark.internal.check;
