/**
 * What runs inside a Flink task: the assigner, the generators, the outlier guard, and their metrics and warnings. Not
 * for users.
 *
 * <p>It may touch only those parts of Flink that are binary-compatible from 1.20.0 to 2.x. Whatever is serialized is a
 * named class, because serializable lambdas break when a job's jar is relocated.
 */
@NullMarked
package dev.tidemark.stream;

import org.jspecify.annotations.NullMarked;
