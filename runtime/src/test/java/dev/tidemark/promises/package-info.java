/** The guard's promises on random sources, beside Flink's own strategy. The integration tests run them on Flink 2. */
package dev.tidemark.promises;
