package dev.tidemark.replay;

/** A sample has so many partitions that they are probably its records' keys. */
public final class TooManyPartitionsException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    TooManyPartitionsException(int limit) {
        super("There are more than " + limit + " partitions. Give the source's partition or file, not a record's key.");
    }
}
