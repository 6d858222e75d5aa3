/**
 * Turns what a generator tells into metrics and warnings. It changes no watermark. It may touch {@code generator},
 * {@code report}, and what {@code watermark} and {@code silence} show.
 */
package dev.tidemark.internal.observer;
