package dev.tidemark.testing;

import static dev.tidemark.testing.Times.NONE;

/** Gives a split records whose right times ascend evenly, and counts the right ones that come too late. */
public final class Feed {
    private final Split split;
    private final long spacing;
    private final long pause;

    private long time;
    private long stampBehind = NONE;
    private long lost;

    /** Right times are {@code spacing} apart, and the job waits {@code pause} after each record. */
    public Feed(Split split, long start, long spacing, long pause) {
        this.split = split;
        this.time = start;
        this.spacing = spacing;
        this.pause = pause;
    }

    /** From now on, the source stamps each record with its right time less this. */
    public Feed stamped(long behind) {
        stampBehind = behind;
        return this;
    }

    public Feed right(int records) {
        return offBy(0, records);
    }

    public Feed offBy(long error, int records) {
        for (int i = 0; i < records; i++) {
            time += spacing;
            lost += error == 0 && time <= split.watermark() ? 1 : 0;
            send(time + error);
        }
        return this;
    }

    /** Records of a clock that is stuck. */
    public Feed at(long stuck, int records) {
        for (int i = 0; i < records; i++) {
            send(stuck);
        }
        return this;
    }

    private void send(long record) {
        if (stampBehind == NONE) {
            split.send(record);
        } else {
            split.sendStamped(record, time - stampBehind);
        }
        split.pass(pause);
    }

    /** The right times leap, as they do overnight. */
    public Feed gap(long length) {
        time += length;
        return this;
    }

    public Feed silence(long millis) {
        split.pass(millis);
        return this;
    }

    public long time() {
        return time;
    }

    public long lost() {
        return lost;
    }

    /** How far the watermark is behind what the last right time would give with no lag. */
    public double trail() {
        return (double) time - 1 - split.watermark();
    }
}
