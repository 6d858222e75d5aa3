/**
 * The strategy, its settings and its assigners. Tidemark's other jars come in through
 * {@link dev.tidemark.internal.strategy.StrategyAccess} alone.
 *
 * <p>Whatever is serialized is a named class, because serializable lambdas break when a job's jar is relocated.
 */
package dev.tidemark.internal.strategy;
