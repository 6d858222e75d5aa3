/** The runtime's guard, for a time column. It is the only package that reaches the runtime's strategy. */
package dev.tidemark.sql.guard;
