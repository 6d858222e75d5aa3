package dev.tidemark.internal.convert;

import dev.tidemark.internal.text.FastCalendar;
import java.time.Instant;
import java.time.ZoneId;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneRules;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A zone's offsets over the years of {@link FastCalendar}, by wall-clock time. Remembering only the last interval would
 * be slower than java.time for input that crosses a transition; this costs the same in any order.
 */
final class OffsetTable {
    /** About 12 days, so that few buckets hold a transition. */
    private static final int BUCKET_SHIFT = 30;

    private static final long FIRST_MILLI = FastCalendar.FIRST_SECOND * 1000;

    private static final int CHANGES = Integer.MIN_VALUE;

    private static final Map<ZoneId, OffsetTable> BY_ZONE = new ConcurrentHashMap<>();

    // Wall-clock time is cut into spans. In a repeated hour, the two offsets differ.
    private final long[] ends;
    private final int[] earlierOffsets;
    private final int[] laterOffsets;
    /** The span in which each bucket starts. */
    private final char[] firstSpans;

    /** The one offset of each bucket, or {@link #CHANGES}. It answers for most times in a single load. */
    private final int[] steadyOffsets;

    private OffsetTable(ZoneId zone) {
        ZoneRules rules = zone.getRules();
        List<ZoneOffsetTransition> transitions = new ArrayList<>();
        Instant start = Instant.ofEpochSecond(FastCalendar.FIRST_SECOND - 2 * FastCalendar.SECONDS_PER_DAY);
        for (ZoneOffsetTransition next = rules.nextTransition(start);
                next != null && next.toEpochSecond() < FastCalendar.END_SECOND + 2 * FastCalendar.SECONDS_PER_DAY;
                next = rules.nextTransition(next.getInstant())) {
            transitions.add(next);
        }
        int spans = 2 * transitions.size() + 1;
        ends = new long[spans];
        earlierOffsets = new int[spans];
        laterOffsets = new int[spans];
        int span = 0;
        int offset = rules.getOffset(start).getTotalSeconds() * 1000;
        for (ZoneOffsetTransition transition : transitions) {
            int after = transition.getOffsetAfter().getTotalSeconds() * 1000;
            long moment = transition.toEpochSecond() * 1000;
            set(span++, moment + Math.min(offset, after), offset, offset);
            // Reading a time in a gap with the old offset is what moves it forward.
            set(span++, moment + Math.max(offset, after), offset, Math.min(offset, after));
            offset = after;
        }
        set(span, Long.MAX_VALUE, offset, offset);
        steadyOffsets = new int[bucketOf(FastCalendar.END_SECOND * 1000) + 1];
        firstSpans = new char[steadyOffsets.length + 1];
        for (int bucket = 1; bucket < firstSpans.length; bucket++) {
            firstSpans[bucket] = (char) spanOf(FIRST_MILLI + ((long) bucket << BUCKET_SHIFT), firstSpans[bucket - 1]);
            boolean steady = firstSpans[bucket] == firstSpans[bucket - 1];
            steadyOffsets[bucket - 1] = steady ? earlierOffsets[firstSpans[bucket]] : CHANGES;
        }
    }

    static OffsetTable of(ZoneId zone) {
        return BY_ZONE.computeIfAbsent(zone, OffsetTable::new);
    }

    /** Takes milliseconds since 1970 on the zone's wall clock, within the years of {@link FastCalendar}. */
    long toMillis(long local, ReadContext context) {
        int offset = steadyOffsets[bucketOf(local)];
        return offset == CHANGES ? nearTransition(local, context) : local - offset;
    }

    private long nearTransition(long local, ReadContext context) {
        int span = spanOf(local, firstSpans[bucketOf(local)]);
        long earlier = local - earlierOffsets[span];
        long later = local - laterOffsets[span];
        return earlier == later ? earlier : context.choose(earlier, later);
    }

    private int spanOf(long local, int first) {
        int span = first;
        while (local >= ends[span]) {
            span++;
        }
        return span;
    }

    private static int bucketOf(long local) {
        return (int) ((local - FIRST_MILLI) >> BUCKET_SHIFT);
    }

    private void set(int span, long end, int earlierOffset, int laterOffset) {
        ends[span] = end;
        earlierOffsets[span] = earlierOffset;
        laterOffsets[span] = laterOffset;
    }
}
