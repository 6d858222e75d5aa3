/** The module's functions. It may touch the public API of Flink's functions, {@code guard}, and the runtime's converters. */
package dev.tidemark.sql.function;
