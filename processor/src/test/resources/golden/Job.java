package app;

import static java.util.concurrent.TimeUnit.SECONDS;

import dev.tidemark.EventTime;
import org.apache.flink.api.java.tuple.Tuple3;

public class Job {
    @EventTime(unit = SECONDS, maxLag = "5s", maxAhead = "off")
    static long clicks(Tuple3<String, String, Long> click) {
        return click.f2;
    }
}
