package dev.tidemark.it;

import static dev.tidemark.it.testing.Tick.HOUR;
import static dev.tidemark.it.testing.Tick.START;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.Watermarks;
import dev.tidemark.example.testing.Flink;
import dev.tidemark.it.testing.Script;
import dev.tidemark.it.testing.Tick;
import dev.tidemark.it.testing.TickEventTime;
import java.time.Duration;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.junit.jupiter.api.Test;

class SplitsIT {
    /** Two splits take turns, and one of them is five minutes ahead. */
    static Script fiveMinutesApart() {
        Script script = new Script()
                .open("ahead", "behind")
                .send("ahead", START + 300_000)
                .start("behind", START);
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
                .isEqualTo(301);
    }

    @Test
    void anIdleSplitStopsHoldingBackTheOthers() throws Exception {
        Script script = new Script().open("silent").sendSeconds("busy", 0, 100);
        script.step(output -> {
            output.createOutputForSplit("busy").collect(new Tick(START + 100_000, "keeps the split active"));
            return script.hasFired();
        });

        DataStream<Tick> timed =
                script.stream(Flink.env(1), TickEventTime.strategy().withIdleness(Duration.ofSeconds(1)));

        assertThat(script.lostFrom(timed.filter(tick -> tick.payload().isEmpty())))
                .isZero();
    }

    @Test
    void anIdleSourceWakesWithItsFirstRecordAfterAGap() throws Exception {
        Script waking = new Script().start("only", START - 2 * HOUR).pause(2500);
        Script ahead = new Script();
        // Each side's times are right. The other side comes back when this one has had a single record.
        ahead.start("only", START - 2 * HOUR).step(output -> waking.flag().get());
        ahead.send("only", START + HOUR).send("only", START + HOUR);
        for (int second = 0; second < 60; second++) {
            waking.send("only", START + second * 1000L).pause(second == 0 ? 400 : 20);
            waking.step(output ->
                    waking.flag().compareAndSet(false, true) || waking.flag().get());
        }
        StreamExecutionEnvironment env = Flink.env(1);
        Duration idleness = Duration.ofSeconds(2);

        assertThat(waking.lostFrom(
                        waking.stream(env, TickEventTime.strategy().withIdleness(idleness))
                                .union(ahead.pause(300).stream(env, Tick.FLINKS.withIdleness(idleness))),
                        ahead))
                .isZero();
    }
}
