package dev.tidemark.internal.report;

/** What warnings call the settings, which is what their reader has typed. */
public enum Terms {
    ANNOTATION(
            "maxLag",
            "idleness",
            "advanceWhenQuiet",
            "zone",
            "maxAhead = \"off\"",
            "collect them with sideOutputLateData"),
    SQL(
            "the WATERMARK interval",
            "the idle timeout",
            "'tidemark.advance-when-quiet'",
            "the time column's zone",
            "'tidemark.guard' = 'off'",
            "select them by comparing their time with CURRENT_WATERMARK");

    final String lag;
    final String idleness;
    final String quiet;
    final String zone;
    final String guardOff;
    final String collectLate;

    Terms(String lag, String idleness, String quiet, String zone, String guardOff, String collectLate) {
        this.lag = lag;
        this.idleness = idleness;
        this.quiet = quiet;
        this.zone = zone;
        this.guardOff = guardOff;
        this.collectLate = collectLate;
    }
}
