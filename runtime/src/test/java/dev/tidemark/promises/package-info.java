/** The guard's promises on random subtasks, beside Flink's own strategy. The integration tests run them on Flink 2. */
package dev.tidemark.promises;
