/**
 * What generated classes extend and call in order to become Flink objects. Not for users.
 *
 * <p>It may touch Flink and all of the runtime. Generated code names no Flink type itself, so that it compiles
 * unchanged on Flink 1.20 and 2.x.
 */
@NullMarked
package dev.tidemark.wiring;

import org.jspecify.annotations.NullMarked;
