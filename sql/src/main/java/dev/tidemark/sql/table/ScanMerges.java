package dev.tidemark.sql.table;

import java.util.Arrays;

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
    private volatile boolean cannotTell;

    void onGuardedSourceAskedForMetadata() {
        // To find the scans that it can merge, the planner first asks every source.
        isNextOurs.set(isCalledBy(MERGER) && !isCalledBy(".getDigest("));
    }

    /** For a table that needs the module, and whose source will not hear of a merge. */
    void takeAllForOurs() {
        cannotTell = true;
    }

    boolean isOneOfAnotherTableUnderWay() {
        boolean mayBeOurs = isNextOurs.get() || cannotTell;
        isNextOurs.remove();
        return !mayBeOurs && isCalledBy(MERGER);
    }

    private static boolean isCalledBy(String partOfFrame) {
        return Arrays.stream(new Throwable().getStackTrace())
                .anyMatch(frame -> frame.toString().contains(partOfFrame));
    }
}
