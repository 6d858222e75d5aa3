package dev.tidemark;

/** When a strategy emits watermarks. */
public enum Watermarks {
    /** At Flink's {@code pipeline.auto-watermark-interval}. */
    PERIODIC,
    /** After each record that advances time. Windows fire sooner, at the cost of more watermarks. */
    PUNCTUATED,
    /** Never. Records still get their timestamps. */
    NONE
}
