/**
 * The strategy, assigner, generators, operators and old extractors: what Flink and generated code call.
 *
 * <p>It may touch all of the runtime, and it alone knows how Flink's releases differ. Whatever is serialized is a named
 * class, because serializable lambdas break when a job's jar is relocated.
 */
package dev.tidemark.internal.flink;
