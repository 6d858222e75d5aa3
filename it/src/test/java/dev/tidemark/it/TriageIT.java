package dev.tidemark.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tidemark.EventTime;
import dev.tidemark.EventTimeStrategy;
import dev.tidemark.InvalidEventTimeException;
import dev.tidemark.InvalidRecord;
import dev.tidemark.Triage;
import dev.tidemark.Watermarks;
import dev.tidemark.example.Count;
import dev.tidemark.example.testing.Flink;
import dev.tidemark.it.testing.Script;
import dev.tidemark.it.testing.ScriptedSource;
import dev.tidemark.it.testing.Tick;
import dev.tidemark.it.testing.TickEventTime;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.api.java.typeutils.PojoTypeInfo;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.windowing.assigners.TumblingEventTimeWindows;
import org.apache.flink.types.Row;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TriageIT {
    private static final long SECONDS_BY_MISTAKE = Tick.START / 1000;

    public record Order(int id, @EventTime(maxLag = "1 min") String time) {}

    private static final List<Order> ORDERS = List.of(
            new Order(1, "2024-03-05T10:00:00Z"),
            new Order(2, null),
            new Order(3, "soon\n"),
            new Order(4, "2024-03-05T10:00:01Z"));

    @Test
    void aLimitOfTheUsersOwnSetsAsideWhatIsOnlyAnHourAhead() throws Exception {
        Instant now = Instant.now();
        Triage<Order> triage = Triage.of(
                        Flink.env(1)
                                .fromData(
                                        new Order(1, now.plusSeconds(60).toString()),
                                        new Order(2, now.plusSeconds(3600).toString())),
                        TriageIT_OrderEventTime.strategy())
                .setAsideAhead(Duration.ofMinutes(10));

        assertThat(Flink.collect(triage.valid()
                        .map(order -> "valid " + order.id())
                        .union(triage.invalid().map(bad -> bad.getRecord().id() + " " + bad.getReason()))))
                .satisfiesExactlyInAnyOrder(
                        valid -> assertThat(valid).isEqualTo("valid 1"),
                        ahead -> assertThat(ahead).startsWith("2 ").contains("Triage's limit is 10 min"));
    }

    @ParameterizedTest
    @CsvSource({"STREAMING, true", "STREAMING, false", "BATCH, true"})
    void everyRecordEndsInAWindowOrInTheInvalidStream(String mode, String chaining) throws Exception {
        StreamExecutionEnvironment env =
                Flink.env(2, "execution.runtime-mode", mode, "pipeline.operator-chaining.enabled", chaining);
        Triage<Order> triage = Triage.of(env.fromData(ORDERS), TriageIT_OrderEventTime.strategy());

        DataStream<String> windows = triage.valid()
                .windowAll(TumblingEventTimeWindows.of(Duration.ofMinutes(1)))
                .aggregate(new Count<Order>())
                .map(count -> "window of " + count);
        DataStream<String> invalid =
                triage.invalid().rebalance().map(bad -> bad.getRecord().id() + " " + bad.getReason());

        assertThat(Flink.collect(windows.union(invalid)))
                .satisfiesExactlyInAnyOrder(
                        line -> assertThat(line).isEqualTo("window of 2"),
                        line -> assertThat(line).startsWith("2 TriageIT.Order.time: the time is null"),
                        line -> assertThat(line).startsWith("3 TriageIT.Order.time: \"soon\" is not ISO-8601"));
    }

    @Test
    void withoutItTheJobFailsAndIsToldAboutIt() {
        DataStream<Order> orders =
                Flink.env(1).fromData(ORDERS).assignTimestampsAndWatermarks(TriageIT_OrderEventTime.strategy());

        assertThatThrownBy(() -> Flink.collect(orders))
                .rootCause()
                .isInstanceOf(InvalidEventTimeException.class)
                .hasMessageContaining("Triage");
    }

    @Test
    void aPojoStaysAPojoOnBothSides() {
        Triage<Order> triage = Triage.of(Flink.env(1).fromData(ORDERS), TriageIT_OrderEventTime.strategy());

        assertThat(triage.valid().getType())
                .isInstanceOf(PojoTypeInfo.class)
                .isEqualTo(TypeInformation.of(Order.class));
        assertThat(((PojoTypeInfo<?>) triage.invalid().getType()).<Order>getTypeAt("record"))
                .isEqualTo(triage.valid().getType());
    }

    @Test
    void anInvalidRecordFailsTheJobUnlessItIsReadOrDiscarded() {
        Triage<Order> triage = Triage.of(Flink.env(1).fromData(ORDERS), TriageIT_OrderEventTime.strategy());

        assertThatThrownBy(() -> Flink.collect(triage.valid()))
                .rootCause()
                .isInstanceOf(InvalidEventTimeException.class)
                .hasMessageContainingAll("the time is null", "invalid()", "discardInvalid()");
    }

    @Test
    void aWrongZoneSetsNoRecordAside() throws Exception {
        Instant now = Instant.now();
        Order farthestZone = new Order(1, now.plus(Duration.ofHours(24)).toString());
        Order beyondAnyZone = new Order(2, now.plus(Duration.ofHours(25)).toString());
        Triage<Order> triage =
                Triage.of(Flink.env(1).fromData(farthestZone, beyondAnyZone), TriageIT_OrderEventTime.strategy());

        assertThat(Flink.collect(triage.valid()
                        .map(order -> "valid " + order.id())
                        .union(triage.invalid()
                                .map(invalid -> "aside " + invalid.getRecord().id()))))
                .containsExactlyInAnyOrder("valid 1", "aside 2");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aRecordFromTheFarFutureIsSetAsideIfTheGuardIsOn(boolean guarded) throws Exception {
        Order soon = new Order(1, Instant.now().plusSeconds(600).toString());
        Order future = new Order(2, "2099-01-01T00:00:00Z");
        EventTimeStrategy<Order> strategy = TriageIT_OrderEventTime.strategy();
        Triage<Order> triage =
                Triage.of(Flink.env(1).fromData(soon, future), guarded ? strategy : strategy.withoutOutlierGuard());

        List<String> lines = Flink.collect(triage.valid()
                .map(order -> "valid " + order.id())
                .union(triage.invalid().map(InvalidRecord::getReason)));

        assertThat(lines)
                .hasSize(2)
                .contains("valid 1")
                .anyMatch(line ->
                        line.matches(guarded ? ".*2099-01-01T00:00:00Z is .* ahead of the clock.*" : "valid 2"));
    }

    @Test
    void getRecordCanBeMappedAsAMethodReference() throws Exception {
        Triage<Order> triage = Triage.of(Flink.env(1).fromData(ORDERS), TriageIT_OrderEventTime.strategy());

        DataStream<Order> records = triage.invalid().map(InvalidRecord::getRecord);

        assertThat(records.getType()).isEqualTo(triage.valid().getType());
        assertThat(Flink.collect(records)).containsExactly(ORDERS.get(1), ORDERS.get(2));
    }

    @Test
    void tuplesWithNullFieldsArriveWhole() throws Exception {
        DataStream<Tuple2<Long, Row>> tuples = Flink.env(1)
                .fromData(1)
                .map(one -> Tuple2.of((Long) null, Row.of(Tuple2.of(one, null))))
                .returns(Types.TUPLE(Types.LONG, Types.ROW(Types.TUPLE(Types.INT, Types.DOUBLE))));
        Triage<Tuple2<Long, Row>> triage = Triage.of(tuples, EventTimeStrategy.of(tuple -> tuple.f0));

        assertThat(Flink.collect(triage.invalid().map(InvalidRecord::getRecord).rebalance()))
                .containsExactly(Tuple2.of(null, Row.of(Tuple2.of(1, null))));
    }

    @Test
    void aSourceKeepsItsWatermarksPerSplit() throws Exception {
        Script script = new Script()
                .open("ahead", "behind")
                .send("behind", SECONDS_BY_MISTAKE)
                .send("ahead", Long.MAX_VALUE);
        for (int second = 0; second < 200; second++) {
            script.send("ahead", Tick.START + (300 + second) * 1000L).send("behind", Tick.START + second * 1000L);
        }
        EventTimeStrategy<Tick> strategy = TickEventTime.strategy().withWatermarks(Watermarks.PUNCTUATED);

        Triage<Tick> triage = Triage.fromSource(
                        Flink.env(2), new ScriptedSource(script.awaitAWindow().id()), strategy, "script")
                .setParallelism(1)
                .discardInvalid();

        assertThat(script.lostFrom(triage.valid()))
                .as("only the two invalid records")
                .isEqualTo(2);
    }

    @Test
    void aSplitWithNothingButInvalidRecordsGoesIdle() throws Exception {
        Script script = new Script().send("broken", SECONDS_BY_MISTAKE).send("busy", Tick.START);
        script.step(output -> {
            output.createOutputForSplit("broken").collect(Tick.at(SECONDS_BY_MISTAKE));
            output.createOutputForSplit("busy").collect(new Tick(Tick.START + 60_000, "keeps the split active"));
            return script.hasFired();
        });
        EventTimeStrategy<Tick> strategy = TickEventTime.strategy().withIdleness(Duration.ofSeconds(1));

        Triage<Tick> triage = Triage.fromSource(
                        Flink.env(1),
                        new ScriptedSource(script.id()),
                        strategy,
                        "script",
                        TypeInformation.of(Tick.class))
                .discardInvalid();

        assertThat(script.lostFrom(triage.valid().filter(tick -> tick.payload().isEmpty())))
                .isEqualTo(1);
    }

    @Test
    void aMissingRecordTimestampIsAReasonToo() throws Exception {
        Triage<String> triage = Triage.of(Flink.env(1).fromData("untimed"), EventTimeStrategy.ofRecordTimestamp());

        assertThat(Flink.collect(triage.invalid())).singleElement().satisfies(invalid -> {
            assertThat(invalid.getRecord()).isEqualTo("untimed");
            assertThat(invalid.getReason()).contains("the source gave this record none");
        });
    }
}
