package dev.tidemark.promises;
/**
 * A sketch of the guard in design.md, for one split. It has no fast path, no metrics and no punctuated mode.
 * At each tick it starts from the middle one of the recent times, and climbs for as long as the gaps are small.
 */
final class TrialGuard {
    static final long NONE = Long.MIN_VALUE, SECOND = 1000, WAIT = 20_000, MINUTE = 60_000, MEMORY = 300_000;
    static final int KEPT = 1024, SOME = 16, FEW = 3, USUAL_GAPS = 8;

    private final long lag, step;
    private final long[] times = new long[KEPT], arrivals = new long[KEPT];
    private long count, countAtTick, climbed, highest = NONE, newest = NONE, movedAt, disorderAt = NONE;
    private long impossible = NONE, impossibles, impossibleSince, impossibleAt;
    private boolean trustsStamps;

    TrialGuard(long lag) {
        this.lag = lag;
        this.step = Math.max(lag, SECOND);
    }

    void onRecord(long time, long stamp, long now) {
        boolean leapsFromStamp = trustsStamps && stamp != NONE && time > stamp + MINUTE && time > recent(0) + step + MINUTE;
        if (time > now + MINUTE || time > now + SECOND && time > expected(now) || leapsFromStamp) {
            impossibles = impossible == NONE ? 1 : impossibles + 1;
            if (impossibles == 1) impossibleSince = now;
            impossible = time;
            impossibleAt = now;
            return;
        }
        if (impossible != NONE && impossible <= now || time + step < highest && time + lag >= newest) disorderAt = now;
        impossible = NONE;
        if (time + lag + MINUTE < newest) return;
        trustsStamps = stamp != NONE && Math.abs(time - stamp) <= MINUTE;
        times[(int) (count % KEPT)] = time;
        arrivals[(int) (count++ % KEPT)] = now;
        highest = Math.max(highest, time);
    }

    /** Returns the newest time that counts, or NONE. It cannot wait if the split has just woken, or will soon go idle. */
    long onTick(long now, boolean cannotWait) {
        boolean isOrderly = disorderAt == NONE || now - disorderAt >= MEMORY;
        if (count > 0) count(climb(now, isOrderly, cannotWait), now);
        countAtTick = count;
        if (impossible != NONE) {
            boolean hasWaited = now - impossibleSince >= WAIT, isCredible = isOrderly && impossible <= now && (hasWaited || cannotWait);
            if (isCredible || impossibleAt - impossibleSince >= WAIT || hasWaited && newest == NONE) {
                // A few strays in a lull must not pull a delayed feed up to the clock.
                count(impossible <= now ? impossible : impossibles >= SOME ? now : Math.min(now, expected(now) - step), now);
                trustsStamps = false;
                if (impossible <= now) impossible = NONE;
            }
        }
        return Math.min(newest, now);
    }

    private long climb(long now, boolean isOrderly, boolean cannotWait) {
        boolean isFinal = cannotWait || now - arrival(0) >= (count < SOME ? SECOND : WAIT);
        int size = 0, least = isOrderly || isFinal ? FEW : SOME, fresh = (int) Math.min(count - countAtTick, KEPT);
        while (size < Math.min(count, KEPT) && (size < least || now - arrival(size) <= WAIT)) size++;
        int middle = Math.max(0, (size - FEW) / 2);
        long reach = Math.max(newest, ranked(middle, size, this::recent));

        if (fresh > 0 && newest != NONE) {
            long latest = ranked((fresh - 1) / 2, fresh, this::recent);
            if (latest <= expected(now) || fresh < SOME && isLive(latest, now)) reach = Math.max(reach, latest);
            if (now - movedAt >= MEMORY && reach == newest && isLive(recent(0), now)) reach = Math.max(reach, recent(0));
        }
        if (isOrderly && isFinal && recent(0) <= now) reach = Math.max(reach, recent(0));

        long gap = Math.max(isOrderly ? Math.max(step, MINUTE) : step, isOrderly || isFinal ? USUAL_GAPS * usualGap() : 0);
        for (long i = Math.max(climbed, count - size + middle); i <= count; i++) {
            long time = i < count ? times[(int) (i % KEPT)] : highest;
            if (time > reach && time - reach <= gap) {
                reach = time;
                if (i < count) climbed = i + 1;
            }
        }
        if (!isOrderly) highest = recent(0);
        return reach;
    }

    /** How far time gets if it has kept pace with the clock. */
    private long expected(long now) { return newest == NONE ? Long.MAX_VALUE : newest + now - movedAt + step; }
    private boolean isLive(long time, long now) { return Math.abs(now - time) <= step + 2 * SECOND; }
    private long recent(int back) { return times[(int) ((count - 1 - back) % KEPT)]; }
    private long arrival(int back) { return arrivals[(int) ((count - 1 - back) % KEPT)]; }

    private long usualGap() {
        int gaps = (int) Math.min(count - 1, SOME);
        return gaps == 0 ? 0 : ranked((gaps - 1) / 2, gaps, back -> recent(back) - recent(back + 1));
    }

    private static long ranked(int rank, int size, java.util.function.IntToLongFunction values) {
        long[] sorted = new long[size];
        java.util.Arrays.setAll(sorted, values);
        java.util.Arrays.sort(sorted);
        return sorted[rank];
    }

    private void count(long time, long now) {
        if (time > newest) movedAt = now;
        newest = Math.max(newest, time);
    }
}
