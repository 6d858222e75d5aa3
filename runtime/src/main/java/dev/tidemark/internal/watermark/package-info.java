/**
 * Which time counts toward a watermark. Plain numbers go in and come out: it may touch the JDK alone, and logs nothing.
 * The rule is explained in docs/outlier-guard.md.
 */
package dev.tidemark.internal.watermark;
