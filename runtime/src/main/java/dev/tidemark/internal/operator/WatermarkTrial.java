package dev.tidemark.internal.operator;

/**
 * How the records after a watermark have fared under it. A wrong time that has ruined the watermark shows there: nearly
 * all of them are late.
 */
final class WatermarkTrial {
    private static final int RECENT_RECORDS = Integer.SIZE;

    /** Fewer late ones than this prove nothing. */
    private static final int FEW_RECORDS = 5;

    /** A bit for each recent record, set if that was late. */
    private int late;

    private long records;
    private long onTrial = Long.MIN_VALUE;
    private long proven = Long.MIN_VALUE;

    void onRecord(long timestamp, long watermark) {
        if (records++ % RECENT_RECORDS == 0) {
            proven = areMostLate() ? proven : onTrial;
            onTrial = watermark;
        }
        late = late << 1 | (timestamp <= watermark ? 1 : 0);
    }

    boolean areMostLate() {
        int count = Integer.bitCount(late);
        return count >= FEW_RECORDS && count > Math.min(records, RECENT_RECORDS) / 2;
    }

    /** The last watermark after which most records were in time, or {@link Long#MIN_VALUE}. */
    long proven() {
        return proven;
    }
}
