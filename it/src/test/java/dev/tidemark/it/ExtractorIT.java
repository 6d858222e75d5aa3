package dev.tidemark.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tidemark.EventTime;
import dev.tidemark.OnLate;
import dev.tidemark.example.testing.Flink;
import dev.tidemark.it.testing.Script;
import dev.tidemark.it.testing.Tick;
import dev.tidemark.it.testing.TickEventTime;
import java.time.Duration;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.functions.timestamps.AscendingTimestampExtractor;
import org.junit.jupiter.api.Test;

/** What the generated extractors do on both Flink lines. The same source picks another overload on each. */
@SuppressWarnings("deprecation") // Flink deprecates the classes that these extractors exist to serve.
class ExtractorIT {
    public record Reading(@EventTime long time) {}

    public record Strict(
            @EventTime(maxLag = "1s", onLate = OnLate.FAIL) long time) {}

    @Test
    void theBoundedExtractorWindowsEveryRecord() throws Exception {
        Script script = new Script()
                .start("only", Tick.START)
                .sendSeconds("only", 1, 100)
                .send("only", Tick.START + 98_000)
                .awaitAWindow();
        DataStream<Tick> untimed = script.stream(Flink.env(1), WatermarkStrategy.noWatermarks());

        assertThat(script.lostFrom(untimed.assignTimestampsAndWatermarks(TickEventTime.extractor())))
                .isZero();
    }

    @Test
    void withNoLagASecondRecordAtTheSameInstantIsNotLate() throws Exception {
        long endOfWindow = Tick.START + 1999;
        Script script = new Script()
                .send("only", Tick.START)
                .send("only", endOfWindow)
                .awaitAWindow()
                .pause(100)
                .send("only", endOfWindow);
        DataStream<Tick> untimed = script.stream(Flink.env(1), WatermarkStrategy.noWatermarks());

        assertThat(script.lostFrom(untimed.assignTimestampsAndWatermarks(TickEventTime.extractor(Duration.ZERO))))
                .isZero();
    }

    @Test
    void aViolationHandlerIsCalled() {
        DataStream<Reading> readings = Flink.env(1)
                .fromData(new Reading(Tick.START + 5), new Reading(Tick.START))
                .assignTimestampsAndWatermarks(ExtractorIT_ReadingEventTime.extractor()
                        .withViolationHandler(new AscendingTimestampExtractor.FailingHandler()));

        assertThatThrownBy(() -> Flink.collect(readings))
                .hasStackTraceContaining(Tick.START + " is smaller than last timestamp " + (Tick.START + 5));
    }

    @Test
    void onLateIsHonoured() {
        Script script =
                new Script().start("only", Tick.START + 5000).pause(1000).send("only", Tick.START);
        DataStream<Strict> records = script.stream(Flink.env(1), WatermarkStrategy.noWatermarks())
                .map(tick -> new Strict(tick.time()))
                .assignTimestampsAndWatermarks(ExtractorIT_StrictEventTime.extractor());

        assertThatThrownBy(() -> Flink.collect(records)).hasStackTraceContaining("is 5 s behind; maxLag is 1 s");
    }
}
