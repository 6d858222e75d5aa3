package dev.tidemark.example.accesslog;

/**
 * A part of the job's result. Parts for one minute add up.
 *
 * @param minute the start of the window, or {@link #NO_MINUTE} for lines that could not be read
 * @param late how many of the requests came after their window had closed
 * @param problem why a line could not be read, or empty
 */
public record Totals(long minute, long requests, long errors, long late, String problem) {
    static final long NO_MINUTE = Long.MIN_VALUE;

    static Totals of(Request request, long timestamp) {
        return new Totals(timestamp - Math.floorMod(timestamp, 60_000), 1, request.isError() ? 1 : 0, 0, "");
    }

    static Totals unreadable(String problem) {
        return new Totals(NO_MINUTE, 1, 0, 0, problem);
    }

    Totals asLate() {
        return new Totals(minute, requests, errors, requests, problem);
    }

    Totals plus(Totals other) {
        return new Totals(minute, requests + other.requests, errors + other.errors, late + other.late, problem);
    }
}
