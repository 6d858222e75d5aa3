package dev.tidemark.it;

import static dev.tidemark.it.testing.Tick.HOUR;
import static dev.tidemark.it.testing.Tick.START;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.EventTimeStrategy;
import dev.tidemark.Watermarks;
import dev.tidemark.example.Count;
import dev.tidemark.example.testing.Flink;
import dev.tidemark.it.testing.RunningJob;
import dev.tidemark.it.testing.Script;
import dev.tidemark.it.testing.Tick;
import dev.tidemark.it.testing.TickEventTime;
import dev.tidemark.replay.EventTimeTester;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.ProcessFunction;
import org.apache.flink.streaming.api.functions.co.ProcessJoinFunction;
import org.apache.flink.streaming.api.windowing.assigners.TumblingEventTimeWindows;
import org.apache.flink.util.Collector;
import org.junit.jupiter.api.Test;

/** One script runs in a real source, in real time, and in the tester. Each record must meet the same watermark. */
class TesterIT {
    private static final EventTimeStrategy<Tick> STRATEGY = TickEventTime.strategy();

    private static final TypeInformation<Tick> TYPE = TypeInformation.of(Tick.class);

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

    /** Flink 2.3 then moves on to the highest of their watermarks, and 1.20 does not. */
    @Test
    void twoPartitionsThatGoIdle() throws Exception {
        EventTimeTester<Tick> tester = agreeOn(
                STRATEGY.withIdleness(Duration.ofSeconds(4)),
                1,
                new Step("a", HOUR, 0),
                new Step("b", 0, 8000),
                new Step("b", 500, 0));

        assertThat(tester.lateRecords())
                .hasSize(System.getProperty("expected.flink").startsWith("1.") ? 0 : 1);
    }

    private static DataStream<Long> countPerSecond(DataStream<Tick> timed) {
        return timed.windowAll(TumblingEventTimeWindows.of(Duration.ofSeconds(1)))
                .aggregate(new Count<>());
    }

    @Test
    void whatHasBeenEmittedSoFarIsWhatAnEndlessJobHas() throws Exception {
        Script real =
                new Script().endless().send("a", START).send("a", START + 1).send("a", START + 2500);
        EventTimeTester<Tick> tester = EventTimeTester.of(STRATEGY, Instant.now());
        Stream.of(0, 1, 2500).forEach(after -> tester.send("a", Tick.at(START + after)));
        assertThat(Flink.collect(countPerSecond(tester.replaySoFar(Flink.env(1), TYPE))))
                .isEmpty();

        tester.advance(Duration.ofSeconds(5));

        try (RunningJob job = new RunningJob(
                countPerSecond(real.stream(Flink.env(1), STRATEGY)).map(String::valueOf))) {
            job.await("the first window", lines -> !lines.isEmpty());
            assertThat(Flink.collect(countPerSecond(tester.replaySoFar(Flink.env(1), TYPE))
                            .map(String::valueOf)))
                    .isEqualTo(job.lines())
                    .containsExactly("2");
        }
    }

    private static DataStream<String> join(DataStream<Tick> left, DataStream<Tick> right) {
        return left.keyBy(Tick::payload)
                .intervalJoin(right.keyBy(Tick::payload))
                .between(Duration.ofMinutes(-1), Duration.ofMinutes(1))
                .process(new ProcessJoinFunction<Tick, Tick, String>() {
                    private static final long serialVersionUID = 1L;

                    @Override
                    public void processElement(
                            Tick one,
                            Tick other,
                            ProcessJoinFunction<Tick, Tick, String>.Context context,
                            Collector<String> out) {
                        out.collect((one.time() - START) / 1000 + "+" + (other.time() - START) / 1000);
                    }
                });
    }

    /** The left side's second 5 is late only because the right side has moved on by then. Its second 4 is not. */
    @Test
    void aJoinGivesOneResultInAHundredRunsAndInARealJob() throws Exception {
        EventTimeStrategy<Tick> strategy = STRATEGY.withWatermarks(Watermarks.PUNCTUATED);
        EventTimeTester<Tick> left = EventTimeTester.of(strategy, Instant.now());
        EventTimeTester<Tick> right = left.anotherInput(strategy);
        Script realLeft = new Script().send("a", START + 20_000).send("a", START + 4000);
        Script realRight = new Script();
        left.send("a", Tick.at(START + 20_000)).send("a", Tick.at(START + 4000));
        right.send("a", Tick.at(START + 30_000));
        left.send("a", Tick.at(START + 5000));
        List<String> expected = List.of("20+30", "4+30");

        for (int job = 0; job < 10; job++) {
            StreamExecutionEnvironment env = Flink.env(1);
            DataStream<String> runs = IntStream.range(0, 10)
                    .<DataStream<String>>mapToObj(run -> join(left.replay(env, TYPE), right.replay(env, TYPE))
                            .map(row -> run + " " + row))
                    .reduce((some, more) -> some.union(more))
                    .orElseThrow();
            assertThat(Flink.collect(runs).stream()
                            .collect(Collectors.groupingBy(
                                    row -> row.charAt(0),
                                    Collectors.mapping(row -> row.substring(2), Collectors.toList())))
                            .values())
                    .hasSize(10)
                    .allSatisfy(rows -> assertThat(rows).containsExactlyInAnyOrderElementsOf(expected));
        }

        StreamExecutionEnvironment env = Flink.env(1);
        realRight.endless().pause(3000).send("a", START + 30_000);
        try (RunningJob job =
                new RunningJob(join(realLeft.endless().stream(env, strategy), realRight.stream(env, strategy)))) {
            job.await("the first rows", lines -> lines.size() == 2);
            realLeft.pause(1000).send("a", START + 5000).send("a", START + 21_000);
            job.await("a row after the late record", lines -> lines.contains("21+30"));
            assertThat(job.lines().subList(0, job.lines().size() - 1)).containsExactlyInAnyOrderElementsOf(expected);
        }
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

        List<String> simulated = met(tester.replay(Flink.env(1), TYPE), grain);

        assertThat(met(real.stream(Flink.env(1, "pipeline.auto-watermark-interval", "200 ms"), strategy), grain))
                .hasSize(steps.length)
                .isEqualTo(simulated);
        return tester;
    }

    private static List<String> met(DataStream<Tick> timed, long grain) throws Exception {
        return Flink.collect(timed.process(new ProcessFunction<Tick, String>() {
            private static final long serialVersionUID = 1L;

            @Override
            public void processElement(
                    Tick tick, ProcessFunction<Tick, String>.Context context, Collector<String> out) {
                out.collect(
                        context.timestamp() + " met " + context.timerService().currentWatermark() / grain);
            }
        }));
    }
}
