/** Turns what a generator tells into metrics and warnings. It changes no watermark. */
package dev.tidemark.internal.observer;
