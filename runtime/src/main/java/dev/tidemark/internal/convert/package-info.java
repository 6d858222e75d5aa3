/**
 * Turns a member's value into epoch milliseconds. Its converters are immutable and thread-safe, and refuse a value by
 * throwing an {@code UnreadableTimeException}.
 */
package dev.tidemark.internal.convert;
