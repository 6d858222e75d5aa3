/**
 * The operators that the root package adds to a job. It may touch Flink's streaming API, {@code strategy} and
 * {@code compat}.
 */
package dev.tidemark.internal.operator;
