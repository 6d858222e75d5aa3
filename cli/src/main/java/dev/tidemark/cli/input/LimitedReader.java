package dev.tidemark.cli.input;

import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;

/** Keeps one endless record from filling the heap. It counts what a parser's buffer reads ahead, too. */
class LimitedReader extends FilterReader {
    static final int LONGEST = 4 << 20;

    /** More than any of the parsers' buffers. */
    static final int READ_AHEAD = 1 << 16;

    private long sinceRecord;

    LimitedReader(Reader in) {
        super(in);
    }

    final void onRecord() {
        sinceRecord = 0;
    }

    @Override
    public int read(char[] buffer, int from, int length) throws IOException {
        if (sinceRecord > LONGEST + READ_AHEAD / 2) {
            throw new TooLong();
        }
        int read = super.read(buffer, from, length);
        sinceRecord += Math.max(0, read);
        return read;
    }

    /** Whoever opened the input closes it. */
    @Override
    public final void close() {}

    static final class TooLong extends IOException {
        private static final long serialVersionUID = 1L;

        Refusal on(long line) {
            return Refusal.failure("The record on line " + line + " has over 4 million characters.");
        }
    }
}
