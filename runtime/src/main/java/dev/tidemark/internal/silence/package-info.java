/** {@code advanceWhenQuiet}, which moves time on while a split is silent. */
package dev.tidemark.internal.silence;
