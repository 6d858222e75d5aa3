package dev.tidemark.example.hotitems;

import static java.util.concurrent.TimeUnit.SECONDS;

import dev.tidemark.EventTime;

/** A user looked at an item. */
public class UserBehavior {
    public long userId;
    public long itemId;

    @EventTime(unit = SECONDS, maxLag = "10s")
    public long timestamp;
}
