/** How Flink's releases differ, and what Flink's interfaces force on a strategy. */
package dev.tidemark.internal.compat;
