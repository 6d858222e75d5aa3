package dev.tidemark.sql.table;

import java.util.Arrays;
import org.apache.flink.table.connector.source.DynamicTableSource;
import org.apache.flink.table.connector.source.abilities.SupportsProjectionPushDown;
import org.apache.flink.table.connector.source.abilities.SupportsReadingMetadata;

/**
 * Keeps the module out of the way while the planner merges two scans of a table that is none of its business.
 *
 * <p>The planner normally prefers a catalog's own factory to a module's. In a merge it does the opposite, without saying
 * which table it is about, and a module cannot reach the catalog to hand the table on. Only the stack tells that call
 * from others. Just before it, the planner asks the old source for its metadata, which tells whose table it is.
 */
final class ScanMerges {
    private static final String MERGER = ".ScanReuser.";

    private final ThreadLocal<Boolean> isNextOurs = ThreadLocal.withInitial(() -> false);

    /** Scans are merged if they differ in their columns or their metadata. Only a source with metadata hears of that. */
    static boolean canTellOf(DynamicTableSource source) {
        return source instanceof SupportsReadingMetadata || !(source instanceof SupportsProjectionPushDown);
    }

    void onOurSourceAskedForMetadata() {
        // The planner also asks when it looks for scans to merge, and after it has made their new source.
        isNextOurs.set(isCalledBy(MERGER) && isCalledBy(".createProducedType(") && !isCalledBy(".getDigest("));
    }

    boolean isOneOfAnotherTableUnderWay() {
        boolean isOurs = isNextOurs.get();
        isNextOurs.remove();
        return !isOurs && isCalledBy(MERGER);
    }

    private static boolean isCalledBy(String partOfFrame) {
        return Arrays.stream(new Throwable().getStackTrace())
                .anyMatch(frame -> frame.toString().contains(partOfFrame));
    }
}
