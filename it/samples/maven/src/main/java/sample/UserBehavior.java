package sample;

import static java.util.concurrent.TimeUnit.SECONDS;

import dev.tidemark.EventTime;

public class UserBehavior {
    public long userId;

    @EventTime(unit = SECONDS, maxLag = "10s")
    public long timestamp;
}
