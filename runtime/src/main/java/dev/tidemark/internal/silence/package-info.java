/** {@code advanceWhenQuiet}, which moves time on while a split is silent. It may touch only {@code watermark}. */
package dev.tidemark.internal.silence;
