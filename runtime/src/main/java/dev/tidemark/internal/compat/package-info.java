/** How Flink's releases differ, and what Flink's interfaces force on a strategy. It may touch Flink and the JDK. */
package dev.tidemark.internal.compat;
