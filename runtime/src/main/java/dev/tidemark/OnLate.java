package dev.tidemark;

/** What to do about a record that is further behind than {@code maxLag}. It is counted in every case. */
public enum OnLate {
    /** Warn about the first, then summarise at most once a minute. */
    LOG,
    /** Fail the job. */
    FAIL,
    /** Say nothing. */
    IGNORE
}
