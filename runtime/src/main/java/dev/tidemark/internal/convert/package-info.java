/**
 * Turns a member's value into epoch milliseconds. It may touch the JDK and the text package.
 *
 * <p>Its converters are immutable and thread-safe, and refuse a value by throwing an {@code UnreadableTimeException}.
 */
package dev.tidemark.internal.convert;
