package dev.tidemark.it.testing;

import dev.tidemark.EventTime;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.LongStream;

/** Kafka messages that are nothing but their time. */
public final class Times {
    private Times() {}

    @EventTime(unit = TimeUnit.MILLISECONDS, maxLag = "1s")
    static String plain(String message) {
        return message;
    }

    @EventTime(unit = TimeUnit.MILLISECONDS, maxLag = "1s", advanceWhenQuiet = "3s")
    static String quiet(String message) {
        return message;
    }

    /** One for each of these seconds after {@link Tick#START}. */
    public static List<String> seconds(int from, int until) {
        return LongStream.range(from, until)
                .mapToObj(second -> Long.toString(Tick.START + second * 1000))
                .toList();
    }
}
