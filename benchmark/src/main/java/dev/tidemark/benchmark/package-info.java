/** Benchmarks. Tidemark is always measured through a generated {@code strategy()} with its default settings. */
@NullMarked
package dev.tidemark.benchmark;

import org.jspecify.annotations.NullMarked;
