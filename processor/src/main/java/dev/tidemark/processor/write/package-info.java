/** Prints a model as Java 8 source. It decides nothing, and touches neither the compiler nor the file system. */
@NullMarked
package dev.tidemark.processor.write;

import org.jspecify.annotations.NullMarked;
