/**
 * What a pattern means: the rules that the annotation processor and the runtime share. Not for users.
 *
 * <p>It may touch the JDK alone, since the processor runs without Flink.
 */
@NullMarked
package dev.tidemark.rules;

import org.jspecify.annotations.NullMarked;
