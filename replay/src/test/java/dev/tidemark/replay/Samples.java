package dev.tidemark.replay;

import dev.tidemark.EventTimeStrategy;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/** Samples in which each record is its own timestamp. */
final class Samples {
    static final long START = 1_609_459_200_000L;
    static final long SECOND = 1000;
    static final long HOUR = 3600 * SECOND;
    static final EventTimeStrategy<Long> TEN_SECONDS =
            EventTimeStrategy.<Long>of(Long::longValue).withMaxLag(Duration.ofSeconds(10));

    private Samples() {}

    /** A record each second. Of every thousand, ten are 3 s behind the newest and one is 45 s behind. */
    static List<Long> known(int size) {
        return LongStream.range(0, size)
                .map(i -> START + (i - (i % 1000 == 500 ? 46 : i % 100 == 50 ? 4 : 0)) * SECOND)
                .boxed()
                .collect(Collectors.toCollection(ArrayList::new));
    }
}
