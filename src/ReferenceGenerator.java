package dev.tidemark.promises;

import java.time.Duration;
import java.util.function.BooleanSupplier;
import org.apache.flink.api.common.eventtime.BoundedOutOfOrdernessWatermarks;
import org.apache.flink.api.common.eventtime.WatermarkOutput;

/** Flink's own generator. It can be told which records to pass over, and can emit on each record. */
final class ReferenceGenerator extends BoundedOutOfOrdernessWatermarks<Long> {
    private final BooleanSupplier passesOver;
    private final boolean isPunctuated;

    ReferenceGenerator(Scenario scenario, BooleanSupplier passesOver) {
        super(Duration.ofMillis(scenario.lag));
        this.passesOver = passesOver;
        this.isPunctuated = scenario.twist == Scenario.Twist.PUNCTUATED;
    }

    @Override
    public void onEvent(Long event, long timestamp, WatermarkOutput output) {
        if (!passesOver.getAsBoolean()) {
            super.onEvent(event, timestamp, output);
        }
        if (isPunctuated) {
            onPeriodicEmit(output);
        }
    }
}
