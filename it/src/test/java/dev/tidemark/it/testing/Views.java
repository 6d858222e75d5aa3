package dev.tidemark.it.testing;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Messages for the page-views job. */
public final class Views {
    private Views() {}

    public static String at(String time) {
        return "{\"page\": \"/home\", \"time\": " + (time == null ? null : '"' + time + '"') + "}";
    }

    /** Five views a second for ten minutes. */
    public static List<String> tenMinutesFrom(String start) {
        return IntStream.range(0, 3000)
                .mapToObj(i -> at(Instant.parse(start).plusMillis(i * 200L).toString()))
                .collect(Collectors.toCollection(ArrayList::new));
    }
}
