package dev.tidemark.example.hotitems;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Makes up five minutes of a shop's traffic, the same on every run. */
public final class Traffic {
    private static final long START = Instant.parse("2024-03-05T10:00:00Z").getEpochSecond();
    private static final int SECONDS = 300;
    private static final int EVENTS_PER_SECOND = 40;
    private static final int MAX_DELAY_SECONDS = 8;

    private Traffic() {}

    /** The events in order of arrival. Most are a second or two behind, and none more than eight. */
    public static List<UserBehavior> generate() {
        Random random = new Random(42);
        List<UserBehavior> events = new ArrayList<>();
        for (int i = 0; i < SECONDS * EVENTS_PER_SECOND; i++) {
            int second = i / EVENTS_PER_SECOND;
            int delay = (int) Math.min(MAX_DELAY_SECONDS, -1.5 * StrictMath.log(random.nextDouble()));
            UserBehavior event = new UserBehavior();
            event.userId = random.nextInt(5000);
            // Taste drifts, so that each minute has other favourites.
            event.itemId = 1000L + second / 30 + (int) Math.abs(4 * random.nextGaussian());
            event.timestamp = START + Math.max(0, second - delay);
            events.add(event);
        }
        return events;
    }

    /** The same with four bad records. Under Flink's own strategy, the first would make all after it late. */
    public static List<UserBehavior> withFaults() {
        List<UserBehavior> events = generate();
        events.get(2900).timestamp += Duration.ofHours(2).toSeconds();
        events.get(4400).timestamp -= 25;
        events.get(6500).timestamp *= 1000;
        events.get(9000).timestamp = Instant.parse("2099-01-01T00:00:00Z").getEpochSecond();
        return events;
    }
}
