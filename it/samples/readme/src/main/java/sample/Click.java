package sample;

import dev.tidemark.EventTime;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;

public class Click {
    /** This compiles only if the processor has run. */
    static final WatermarkStrategy<Click> STRATEGY = ClickEventTime.strategy();

    @EventTime(maxLag = "10s")
    public long time;
}
