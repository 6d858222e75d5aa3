/** What a pattern or a spelling means, and the fast path that reads the usual ones. */
package dev.tidemark.internal.text;
