/**
 * Which time counts toward a watermark. Plain numbers go in and come out: it touches no Flink, and logs nothing.
 * The rule is explained in docs/outlier-guard.md.
 */
package dev.tidemark.internal.watermark;
