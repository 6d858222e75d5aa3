/**
 * The module behind {@code LOAD MODULE tidemark}. Start at {@link dev.tidemark.sql.TidemarkModule}.
 *
 * <p>Flink's planner has no interface for much of what this needs, so it uses reflection: when a query is planned or a
 * subtask opens, and never for a row.
 */
package dev.tidemark.sql;
