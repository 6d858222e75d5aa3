package dev.tidemark.benchmark;

import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Seeded inputs. There are too many for a branch predictor to learn, and few enough to stay in the cache. */
final class Inputs {
    /** A power of two. */
    static final int COUNT = 8192;

    static final Instant LONG_AGO = Instant.parse("2024-03-05T10:00:00Z");
    static final ZoneId NEW_YORK = ZoneId.of(Events.ZONE);

    private static final long START = Instant.parse("2020-01-01T00:00:00Z").toEpochMilli();
    private static final long END = Instant.parse("2026-01-01T00:00:00Z").toEpochMilli();

    private Inputs() {}

    /** Six years in random order. The repeated hour is left out, since libraries disagree on which pass it means. */
    static Stream<ZonedDateTime> times() {
        return new Random(1)
                .longs(START, END)
                .mapToObj(millis -> Instant.ofEpochMilli(millis).atZone(NEW_YORK))
                .filter(time -> NEW_YORK.getRules()
                                .getValidOffsets(time.toLocalDateTime())
                                .size()
                        == 1)
                .limit(COUNT);
    }

    static Stream<String> formatted(String pattern) {
        return times().map(DateTimeFormatter.ofPattern(pattern, Locale.ENGLISH)::format);
    }

    static Stream<String> uniformIso() {
        return times().map(DateTimeFormatter.ofPattern("yyyy-MM-dd'T'HH:mm:ss.SSSX", Locale.ROOT)
                .withZone(ZoneOffset.UTC)::format);
    }

    /** Fractions of 0, 3, 6 or 9 digits, with Z or an offset, at random. */
    static Stream<String> mixedIso() {
        Random random = new Random(2);
        List<DateTimeFormatter> spellings = Stream.of("", ".SSS", ".SSSSSS", ".SSSSSSSSS")
                .map(fraction -> DateTimeFormatter.ofPattern("yyyy-MM-dd'T'HH:mm:ss" + fraction + "XXX", Locale.ROOT))
                .flatMap(formatter -> Stream.of(formatter, formatter.withZone(ZoneOffset.UTC)))
                .toList();
        return times().map(time ->
                spellings.get(random.nextInt(spellings.size())).format(time.plusNanos(random.nextInt(1_000_000))));
    }

    static Stream<Events.Seconds> hourly() {
        return IntStream.range(0, COUNT).mapToObj(hour -> new Events.Seconds(LONG_AGO.getEpochSecond() + hour * 3600L));
    }

    /** The errors are spread evenly over their orders of magnitude. The first record stays right. */
    static Stream<Events.Seconds> spoilt(Stream<Events.Seconds> right, double share, long least, long most) {
        Random random = new Random(4);
        List<Events.Seconds> events = new ArrayList<>(right.toList());
        for (int i = 1; i < events.size(); i++) {
            long error = (long) (least * Math.pow((double) most / least, random.nextDouble()));
            events.set(i, new Events.Seconds(events.get(i).time() + (random.nextDouble() < share ? error : 0)));
        }
        return events.stream();
    }

    /** A hundred records to each second, up to 8 s out of order, that end at the given time. */
    static Stream<Events.Seconds> secondsUntil(Instant end) {
        Random random = new Random(3);
        return IntStream.range(0, COUNT)
                .mapToObj(i -> new Events.Seconds(end.getEpochSecond() - (COUNT - 1 - i) / 100 - random.nextInt(9)));
    }
}
