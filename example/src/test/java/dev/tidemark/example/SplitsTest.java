package dev.tidemark.example;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.EventTimeStrategy;
import dev.tidemark.Watermarks;
import dev.tidemark.example.testing.Flink;
import dev.tidemark.example.testing.Script;
import dev.tidemark.example.testing.Tick;
import dev.tidemark.example.testing.TickEventTime;
import java.time.Duration;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.co.CoFlatMapFunction;
import org.apache.flink.util.Collector;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SplitsTest {
    /** Two splits take turns, and one of them is five minutes ahead. */
    static Script fiveMinutesApart() {
        Script script = new Script();
        for (int second = 0; second < 300; second += 50) {
            script.sendSeconds("ahead", 300 + second, 350 + second).sendSeconds("behind", second, second + 50);
        }
        return script.awaitAWindow();
    }

    @Test
    void splitsFiveMinutesApartLoseNothing() throws Exception {
        assertThat(fiveMinutesApart().lostUnder(TickEventTime.strategy())).isZero();
    }

    @Test
    void theSameRecordsAreLostUnderOneWatermarkForBoth() throws Exception {
        Script script = fiveMinutesApart();
        DataStream<Tick> merged = script.stream(Flink.env(1), WatermarkStrategy.noWatermarks());

        assertThat(script.lostFrom(merged.assignTimestampsAndWatermarks(
                        TickEventTime.strategy().withWatermarks(Watermarks.PUNCTUATED))))
                .isEqualTo(300);
    }

    @Test
    void anIdleSplitStopsHoldingBackTheOthers() throws Exception {
        Script script = new Script().send("silent", Tick.START).sendSeconds("busy", 0, 100);
        script.step(output -> {
            output.createOutputForSplit("busy").collect(new Tick(Tick.START + 100_000, "keeps the split active"));
            return script.hasFired();
        });

        DataStream<Tick> timed =
                script.stream(Flink.env(1), TickEventTime.strategy().withIdleness(Duration.ofSeconds(1)));

        assertThat(script.lostFrom(timed.filter(tick -> tick.payload().isEmpty())))
                .isZero();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aControlStreamDoesNotStallTheStreamItIsConnectedTo(boolean hasOneRule) throws Exception {
        Script data = new Script().sendSeconds("data", 0, 100).awaitAWindow();
        Script control = (hasOneRule ? new Script().send("rules", 0) : new Script()).step(output -> data.hasFired());
        StreamExecutionEnvironment env = Flink.env(1);

        DataStream<Tick> connected = data.stream(env, TickEventTime.strategy())
                .connect(control.stream(env, EventTimeStrategy.forControlStream()))
                .flatMap(new KeepFirstInput());

        assertThat(data.lostFrom(connected)).isZero();
    }

    private static final class KeepFirstInput implements CoFlatMapFunction<Tick, Tick, Tick> {
        private static final long serialVersionUID = 1L;

        @Override
        public void flatMap1(Tick data, Collector<Tick> out) {
            out.collect(data);
        }

        @Override
        public void flatMap2(Tick rule, Collector<Tick> out) {}
    }
}
