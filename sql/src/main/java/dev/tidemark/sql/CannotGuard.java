package dev.tidemark.sql;

/** Why a table has to run as it would without the module. The message completes "… is not guarded, because". */
final class CannotGuard extends Exception {
    private static final long serialVersionUID = 1L;

    CannotGuard(String reason) {
        super(reason);
    }
}
