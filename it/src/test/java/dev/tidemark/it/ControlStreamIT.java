package dev.tidemark.it;

import static dev.tidemark.it.testing.Tick.START;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.ControlStream;
import dev.tidemark.example.testing.Flink;
import dev.tidemark.it.testing.Script;
import dev.tidemark.it.testing.Tick;
import dev.tidemark.it.testing.TickEventTime;
import java.time.Duration;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.co.CoFlatMapFunction;
import org.apache.flink.util.Collector;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ControlStreamIT {
    private static DataStream<Tick> connect(DataStream<Tick> data, DataStream<Tick> rules) {
        return data.connect(ControlStream.of(rules).broadcast()).flatMap(new KeepFirstInput());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void itHoldsNothingBack(boolean hasOneRule) throws Exception {
        Script data =
                new Script().start("data", START).sendSeconds("data", 1, 100).awaitAWindow();
        Script rules = (hasOneRule ? new Script().send("rules", 5) : new Script()).step(output -> data.hasFired());
        StreamExecutionEnvironment env = Flink.env(1);

        assertThat(data.lostFrom(connect(data.stream(env, TickEventTime.strategy()), rules.stream(env, Tick.FLINKS))))
                .isZero();
    }

    @Test
    void havingEndedItDoesNotPushTimeOnWhenTheOtherGoesIdle() throws Exception {
        Script data = new Script().sendSeconds("data", 0, 60).pause(4000).sendSeconds("data", 60, 120);
        StreamExecutionEnvironment env = Flink.env(1);
        WatermarkStrategy<Tick> idling = TickEventTime.strategy().withIdleness(Duration.ofSeconds(2));

        assertThat(data.lostFrom(connect(data.pause(100).stream(env, idling), env.fromData(Tick.at(START)))))
                .isZero();
    }

    @Test
    void itWorksInBatchMode() throws Exception {
        Script data = new Script().sendSeconds("data", 0, 60);
        StreamExecutionEnvironment env = Flink.env(1, "execution.runtime-mode", "BATCH");

        assertThat(data.lostFrom(connect(data.stream(env, TickEventTime.strategy()), env.fromData(Tick.at(START)))))
                .isZero();
    }

    @Test
    void itsRecordsKeepTheirOrder() throws Exception {
        DataStream<Integer> rules = ControlStream.of(Flink.env(2).fromData(1, 2, 3, 4, 5));

        assertThat(Flink.collect(rules)).containsExactly(1, 2, 3, 4, 5);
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
