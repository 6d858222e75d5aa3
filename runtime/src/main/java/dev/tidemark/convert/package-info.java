/**
 * Turns a member's value into epoch milliseconds. Generated code calls it; not for users.
 *
 * <p>It may touch the JDK, {@code dev.tidemark.rules} and the types in {@code dev.tidemark} that need no Flink. Its
 * converters are immutable and thread-safe, and refuse a value by throwing
 * {@link dev.tidemark.rules.UnreadableTimeException}.
 */
@NullMarked
package dev.tidemark.convert;

import org.jspecify.annotations.NullMarked;
