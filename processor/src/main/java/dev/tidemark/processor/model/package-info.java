/** What the reader found and the writer needs: immutable, already checked, and free of compiler objects. */
@NullMarked
package dev.tidemark.processor.model;

import org.jspecify.annotations.NullMarked;
