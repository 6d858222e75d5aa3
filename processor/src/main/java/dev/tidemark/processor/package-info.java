/**
 * The round loop: it finds annotated types, has {@code read} turn each into a {@code model}, and has {@code write}
 * print that. It alone reports errors and creates files. Nothing in the processor may load a Flink class.
 */
@NullMarked
package dev.tidemark.processor;

import org.jspecify.annotations.NullMarked;
