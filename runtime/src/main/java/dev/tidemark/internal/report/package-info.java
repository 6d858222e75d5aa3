/** Metrics and warnings. It may touch Flink's metrics, SLF4J and the packages below it, and decides nothing about time. */
@NullMarked
package dev.tidemark.internal.report;

import org.jspecify.annotations.NullMarked;
