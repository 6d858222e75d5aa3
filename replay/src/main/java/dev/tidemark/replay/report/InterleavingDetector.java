package dev.tidemark.replay.report;

import java.util.Arrays;

/**
 * Tells whether disorder looks like partitions that were read as one. Their records lie in bands, each at its own steady
 * distance from the newest time, with nothing in between. Ordinary disorder fills its whole range.
 */
final class InterleavingDetector {
    private static final int BLOCK = 128;

    /** This many at each end of a block are left out, so that stray records make no band. */
    private static final int STRAYS = BLOCK / 8;

    /** After this many blocks, only one in sixteen is sorted. */
    private static final int FIRST_BLOCKS = 1024;

    private static final long SMALLEST_RANGE = 1000;

    private final long[] offsets = new long[BLOCK];
    private long records;
    private long previous;

    /** The greatest common divisor of the steps between times. Whole seconds leave gaps that mean nothing. */
    private long grain;

    private long blocks;
    private long disordered;
    private long banded;

    void add(long time, long offset) {
        long block = records / BLOCK;
        if (block < FIRST_BLOCKS || block % 16 == 0) {
            grain = records == 0 ? 0 : gcd(Math.abs(time - previous), grain);
            previous = time;
            offsets[(int) (records % BLOCK)] = offset;
            if (records % BLOCK == BLOCK - 1) {
                judgeBlock();
            }
        }
        records++;
    }

    private void judgeBlock() {
        blocks++;
        Arrays.sort(offsets);
        long range = Math.max(0, offsets[BLOCK - 1 - STRAYS]) - Math.min(0, offsets[STRAYS]);
        if (range < SMALLEST_RANGE || range <= grain) {
            return;
        }
        long filled = 0;
        for (int i = STRAYS + 1; i < BLOCK - STRAYS; i++) {
            long gap = offsets[i] - offsets[i - 1];
            filled += gap <= Math.max(grain, range / 16) ? gap : 0;
        }
        disordered++;
        banded += filled <= range / 2 ? 1 : 0;
    }

    boolean isLikely() {
        return 5 * banded > blocks && 3 * banded > 2 * disordered;
    }

    private static long gcd(long a, long b) {
        return b == 0 ? a : gcd(b, a % b);
    }
}
