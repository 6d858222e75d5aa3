/**
 * Guards the tables whose connector has watermark pushdown, for the module and for our connector. It may touch Flink's factories and {@code guard}.
 *
 * <p>Flink's planner has no interface for much of what this needs, so it uses reflection: when a query is planned or a
 * subtask opens, and never for a row.
 */
package dev.tidemark.sql.table;
