/**
 * Flink's {@code WatermarkGenerator} for a split, which joins the guard, the silence and an observer. It knows the
 * observer only as an interface.
 */
package dev.tidemark.internal.generator;
