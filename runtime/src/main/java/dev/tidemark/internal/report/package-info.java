/** Metrics and warnings. It decides nothing about time. */
package dev.tidemark.internal.report;
