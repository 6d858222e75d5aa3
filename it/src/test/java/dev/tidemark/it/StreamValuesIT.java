package dev.tidemark.it;

import static org.apache.flink.api.common.eventtime.TimestampAssigner.NO_TIMESTAMP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tidemark.EventTime;
import dev.tidemark.EventTimeStrategy;
import dev.tidemark.OnInvalid;
import dev.tidemark.Triage;
import dev.tidemark.example.testing.Flink;
import dev.tidemark.it.testing.Script;
import dev.tidemark.it.testing.ScriptedSource;
import dev.tidemark.it.testing.Tick;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.functions.ProcessFunction;
import org.apache.flink.util.Collector;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Values whose meaning depends on the stream. Each tick has the written value as its payload, and the meant time. */
@Tag("once")
class StreamValuesIT {
    private static final String LOCAL = "yyyy-MM-dd HH:mm:ss";
    private static final String SYSLOG = "MMM d HH:mm:ss";
    private static final String RIGHT = "right";

    @EventTime(maxLag = "1 min")
    static long number(Tick tick) {
        return Long.parseLong(tick.payload());
    }

    @EventTime(pattern = LOCAL, zone = "America/New_York", maxLag = "1 min")
    static String local(Tick tick) {
        return tick.payload();
    }

    @EventTime(pattern = SYSLOG, zone = "UTC", inferYear = true, maxLag = "1 min")
    static String syslog(Tick tick) {
        return tick.payload();
    }

    private static Script unsetTimesAmongRealOnes() {
        return new Script()
                .open("a", "b")
                .send("a", () -> Tick.START, "" + Tick.START, Tick.START + 7)
                .send("b", () -> Tick.START + 1, "0", Tick.START + 1)
                .send("a", () -> Tick.START + 2, "-1", Tick.START + 2)
                .send("b", () -> Tick.START + 3, "253402214400000", Tick.START + 3)
                .send("b", () -> Tick.START + 4, "0", NO_TIMESTAMP);
    }

    @Test
    void anUnsetTimeFailsTheJob() {
        DataStream<Tick> timed =
                unsetTimesAmongRealOnes().stream(Flink.env(1), StreamValuesIT_NumberEventTime.strategy());

        assertThatThrownBy(() -> Flink.collect(timed)).rootCause().hasMessageContaining("unset");
    }

    @Test
    void triageSetsUnsetTimesAside() throws Exception {
        assertThat(verdicts(unsetTimesAmongRealOnes(), StreamValuesIT_NumberEventTime.strategy()))
                .hasSize(5)
                .containsOnlyOnce(RIGHT)
                .allMatch(verdict -> verdict.equals(RIGHT) || verdict.contains("unset"));
    }

    @Test
    void theRecordTimestampRepairsUnsetTimes() throws Exception {
        EventTimeStrategy<Tick> strategy =
                StreamValuesIT_NumberEventTime.strategy().withOnInvalid(OnInvalid.USE_RECORD_TIMESTAMP);

        assertThat(verdicts(unsetTimesAmongRealOnes(), strategy))
                .hasSize(5)
                .filteredOn(verdict -> !verdict.equals(RIGHT))
                .singleElement()
                .asString()
                .contains("unset");
    }

    @Test
    void testDataMayStartAtZero() throws Exception {
        Script script = new Script();
        for (long time : new long[] {0, 1000, 0, 2000}) {
            script.send("split" + time, () -> time, "" + time, NO_TIMESTAMP);
        }

        assertThat(verdicts(script, StreamValuesIT_NumberEventTime.strategy()))
                .hasSize(4)
                .containsOnly(RIGHT);
    }

    /** New York's clocks pass 01:00 to 02:00 twice that night. Stamps let the splits be an hour apart. */
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void bothPassesOfTheRepeatedHourAreRight(boolean stamped) throws Exception {
        DateTimeFormatter local =
                DateTimeFormatter.ofPattern(LOCAL, Locale.ROOT).withZone(ZoneId.of("America/New_York"));
        Script script = new Script().open("split0", "split1");
        for (int i = 0; i < 1440; i++) {
            long behind = i % 2 * (stamped ? 3600L : 300L);
            Instant time = Instant.parse("2024-11-03T04:30:00Z").plusSeconds(i * 10L - behind);
            long stamp = stamped ? time.toEpochMilli() + 45_000 : NO_TIMESTAMP;
            script.send("split" + i % 2, time::toEpochMilli, local.format(time), stamp);
        }

        assertThat(verdicts(script, StreamValuesIT_LocalEventTime.strategy()))
                .hasSize(1440)
                .containsOnly(RIGHT);
    }

    @ParameterizedTest
    @ValueSource(strings = {"2023-12-31T23:59:00Z", "2024-02-28T23:59:00Z", "2020-02-29T23:59:00Z"})
    void theYearComesFromTheSourcesTimestamp(Instant start) throws Exception {
        DateTimeFormatter syslog =
                DateTimeFormatter.ofPattern(SYSLOG, Locale.ENGLISH).withZone(ZoneOffset.UTC);
        Script script = new Script().open("split0", "split1");
        for (int i = 0; i < 120; i++) {
            Instant time = start.plusSeconds(i);
            // One split is stamped a little before its times, and one a little after.
            long stamp = time.toEpochMilli() + (i % 2 == 0 ? -20_000 : 20_000);
            script.send("split" + i % 2, time::toEpochMilli, syslog.format(time), stamp);
        }

        assertThat(verdicts(script, StreamValuesIT_SyslogEventTime.strategy()))
                .hasSize(120)
                .containsOnly(RIGHT);
    }

    @Test
    void withoutOneItComesFromTheClock() throws Exception {
        Script script = new Script();
        for (int daysAgo = 300; daysAgo > 0; daysAgo--) {
            ZonedDateTime time = ZonedDateTime.now(ZoneOffset.UTC).withNano(0).minusDays(daysAgo);
            String text = DateTimeFormatter.ofPattern(SYSLOG, Locale.ENGLISH).format(time);
            script.send("split" + daysAgo % 2, time.toInstant()::toEpochMilli, text, NO_TIMESTAMP);
        }

        assertThat(verdicts(script, StreamValuesIT_SyslogEventTime.strategy()))
                .hasSize(300)
                .containsOnly(RIGHT);
    }

    /** For each record: whether it got the meant time, or why it was set aside. */
    private static List<String> verdicts(Script script, EventTimeStrategy<Tick> strategy) throws Exception {
        Triage<Tick> triage = Triage.fromSource(Flink.env(1), new ScriptedSource(script.id()), strategy, "script");
        return Flink.collect(
                triage.valid().process(new Compare()).union(triage.invalid().map(bad -> bad.getReason())));
    }

    private static final class Compare extends ProcessFunction<Tick, String> {
        private static final long serialVersionUID = 1L;

        @Override
        public void processElement(Tick tick, Context context, Collector<String> out) {
            out.collect(context.timestamp() == tick.time() ? RIGHT : tick + " was read as " + context.timestamp());
        }
    }
}
