/**
 * What a pattern or a spelling means, and the fast path that reads the usual ones.
 *
 * <p>It may touch the JDK alone, since the annotation processor uses it without Flink.
 */
package dev.tidemark.internal.text;
