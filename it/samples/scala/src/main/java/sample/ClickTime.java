package sample;

import static java.util.concurrent.TimeUnit.SECONDS;

import dev.tidemark.EventTime;
import dev.tidemark.EventTimeStrategy;

public final class ClickTime {
    private ClickTime() {}

    @EventTime(unit = SECONDS, maxLag = "5s")
    static long of(Click click) {
        return click.time();
    }

    /** Scala is compiled before the generated class exists, so it calls this. */
    public static EventTimeStrategy<Click> strategy() {
        return ClickTime_OfEventTime.strategy();
    }
}
