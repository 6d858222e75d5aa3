package dev.tidemark.internal.text;

import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/** The parts of a time that a text has given. One is used again and again, so that reading allocates nothing. */
public final class Parts {
    /** A part's number is the place of its pattern letter here. */
    static final String LETTERS = "yMdDYwEeaHkhKmsSANX";

    static final int YEAR = 0;
    static final int MONTH = 1;
    static final int DAY = 2;
    static final int DAY_OF_YEAR = 3;
    static final int WEEK_YEAR = 4;
    static final int WEEK = 5;
    static final int WEEKDAY = 6;
    static final int LOCAL_WEEKDAY = 7;
    static final int AM_PM = 8;
    static final int HOUR = 9;
    static final int HOUR_TO_24 = 10;
    static final int HOUR_TO_12 = 11;
    static final int HOUR_TO_11 = 12;
    static final int MINUTE = 13;
    static final int SECOND = 14;
    static final int MILLI = 15;
    static final int MILLI_OF_DAY = 16;
    static final int NANO_OF_DAY = 17;
    static final int OFFSET = 18;

    /** The offset that stands where a zone's name is expected. A real one beside it wins. */
    static final int OFFSET_AS_NAME = 19;

    /** Where a zone's name starts, in the upper half, and ends. */
    static final int ZONE_NAME = 20;

    static final int REGION = 21;

    /** From here on, where each of the pattern's other tokens stands, as for {@link #ZONE_NAME}. */
    static final int OTHERS = 22;

    private final long[] values = new long[Long.SIZE];

    /** A bit for each part. An optional section that fails is undone by putting this back. */
    long given;

    @Nullable
    ZoneId region;

    /** Returns false if the text has already given that part another value. */
    boolean set(int part, long value) {
        if (has(part)) {
            return values[part] == value;
        }
        given |= 1L << part;
        values[part] = value;
        return true;
    }

    boolean setSpan(int part, int from, int until) {
        return set(part, (long) from << 32 | until);
    }

    boolean has(int part) {
        return (given & 1L << part) != 0;
    }

    /** Zero if it was not given. */
    long get(int part) {
        return has(part) ? values[part] : 0;
    }

    int startOf(int part) {
        return (int) (values[part] >> 32);
    }

    int endOf(int part) {
        return (int) values[part];
    }

    public boolean hasZoneName() {
        return has(ZONE_NAME);
    }

    public boolean hasYear() {
        return has(YEAR) || has(WEEK_YEAR);
    }

    /** Whether the text said second 60, which is read as 59. */
    public boolean isLeapSecond() {
        return get(SECOND) == 60;
    }

    /** The start of the month and day in this year, in milliseconds since 1970, or the lowest long if it has none. */
    public long dayIn(int year) {
        long second = FastCalendar.localSecond(year, (int) get(MONTH), (int) get(DAY), 0, 0, 0);
        return second == FastCalendar.UNSURE ? second : second * 1000;
    }

    public void setYear(int year) {
        set(YEAR, year);
    }
}
