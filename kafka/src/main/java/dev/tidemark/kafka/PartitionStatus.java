package dev.tidemark.kafka;

/** What the broker says about a partition from which no record has come for a while. */
enum PartitionStatus {
    /** The source has read all there is. */
    AT_END,
    /** The partition no longer exists, so there is nothing to read either. */
    DELETED,
    /** One answer has lacked it, which a stale cache or a broker that has just started can cause too. */
    MISSING,
    /** It has records that the source has not emitted, or offsets of which that is not known yet. */
    UNREAD,
    /** A transaction is open, and the source reads only committed records. */
    OPEN_TRANSACTION,
    /** The broker gave an error, or no answer in time. */
    NO_ANSWER;

    boolean confirmsEnd() {
        return this == AT_END || this == DELETED;
    }

    /** Whether a producer may be unable to deliver, and will send what it has held back once it can. */
    boolean holdsUpProducers() {
        return this == OPEN_TRANSACTION || this == NO_ANSWER || this == MISSING;
    }
}
