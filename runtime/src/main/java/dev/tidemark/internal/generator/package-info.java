/**
 * Flink's {@code WatermarkGenerator} for a split, and what the splits of a subtask share. It may touch Flink, the root
 * package's enums, and {@code compat}, {@code report}, {@code watermark} and {@code convert}.
 */
package dev.tidemark.internal.generator;
