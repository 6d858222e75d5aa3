/**
 * Checks a declaration and turns it into the model, or rejects it with one error. It writes no code, and of the runtime
 * it may touch only what needs no Flink: the annotation, its enums and {@code dev.tidemark.internal.check}.
 */
@NullMarked
package dev.tidemark.processor.read;

import org.jspecify.annotations.NullMarked;
