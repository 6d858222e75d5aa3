package dev.tidemark.it;

import static dev.tidemark.it.testing.Tick.HOUR;
import static dev.tidemark.it.testing.Tick.START;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.EventTimeStrategy;
import dev.tidemark.example.testing.Flink;
import dev.tidemark.it.testing.Script;
import dev.tidemark.it.testing.Tick;
import dev.tidemark.it.testing.TickEventTime;
import dev.tidemark.replay.EventTimeTester;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.functions.ProcessFunction;
import org.apache.flink.util.Collector;
import org.junit.jupiter.api.Test;

/** One script runs in a real source, in real time, and in the tester. Each record must meet the same watermark. */
class TesterIT {
    private static final EventTimeStrategy<Tick> STRATEGY = TickEventTime.strategy();

    private record Step(String split, long after, long pause) {}

    @Test
    void aLateRecordAnOutlierAndIdleness() throws Exception {
        EventTimeTester<Tick> tester = agreeOn(
                STRATEGY.withIdleness(Duration.ofSeconds(6)),
                1,
                new Step("a", 20_000, 0),
                new Step("b", 0, 3500),
                new Step("a", HOUR, 0),
                new Step("a", 20_500, 0),
                new Step("a", 20_600, 4500),
                new Step("a", 21_000, 1000),
                new Step("b", 1, 0));

        assertThat(tester.outliers()).containsExactly(Tick.at(START + HOUR));
        assertThat(tester.lateRecords()).containsExactly(Tick.at(START + 1));
    }

    @Test
    void aQuietNight() throws Exception {
        // The watermark moves at the speed of the silence, so it is compared in steps of five seconds.
        EventTimeTester<Tick> tester = agreeOn(
                STRATEGY.withAdvanceWhenQuiet(Duration.ofSeconds(2)),
                5000,
                new Step("a", 0, 0),
                new Step("b", 0, 10_500),
                new Step("a", 1, 0),
                new Step("b", 10_500, 0));

        assertThat(tester.lateRecords()).containsExactly(Tick.at(START + 1));
    }

    private static EventTimeTester<Tick> agreeOn(EventTimeStrategy<Tick> strategy, long grain, Step... steps)
            throws Exception {
        Script real = new Script().open("a", "b");
        EventTimeTester<Tick> tester =
                EventTimeTester.of(strategy, Instant.now()).open("a", "b");
        for (Step step : steps) {
            real.send(step.split, START + step.after).pause(step.pause);
            tester.send(step.split, Tick.at(START + step.after)).advance(Duration.ofMillis(step.pause));
        }

        List<String> simulated = met(tester.replay(Flink.env(1), TypeInformation.of(Tick.class)), grain);

        assertThat(met(real.stream(Flink.env(1, "pipeline.auto-watermark-interval", "200 ms"), strategy), grain))
                .hasSize(steps.length)
                .isEqualTo(simulated);
        return tester;
    }

    private static List<String> met(DataStream<Tick> timed, long grain) throws Exception {
        return Flink.collect(timed.process(new ProcessFunction<Tick, String>() {
            private static final long serialVersionUID = 1L;

            @Override
            public void processElement(Tick tick, Context context, Collector<String> out) {
                out.collect(
                        context.timestamp() + " met " + context.timerService().currentWatermark() / grain);
            }
        }));
    }
}
