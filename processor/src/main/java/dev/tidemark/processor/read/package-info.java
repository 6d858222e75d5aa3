/**
 * Checks a declaration and turns it into the model, or rejects it with one entry of
 * {@link dev.tidemark.processor.read.Problem}. It writes no code, and of the runtime it may touch only the annotation,
 * its enums and {@code dev.tidemark.internal.text}.
 */
@NullMarked
package dev.tidemark.processor.read;

import org.jspecify.annotations.NullMarked;
