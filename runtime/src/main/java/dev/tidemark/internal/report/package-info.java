/** Metrics and warnings. It may touch Flink's metrics, SLF4J and the packages below it, and decides nothing about time. */
package dev.tidemark.internal.report;
