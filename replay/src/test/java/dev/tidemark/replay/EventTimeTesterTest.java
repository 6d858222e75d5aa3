package dev.tidemark.replay;

import static dev.tidemark.replay.Samples.HOUR;
import static dev.tidemark.replay.Samples.SECOND;
import static dev.tidemark.replay.Samples.START;
import static dev.tidemark.replay.Samples.TEN_SECONDS;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofSeconds;
import static java.time.Instant.ofEpochMilli;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tidemark.EventTimeStrategy;
import dev.tidemark.InvalidEventTimeException;
import dev.tidemark.Watermarks;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;

class EventTimeTesterTest {
    private static final Instant NEXT_DAY = ofEpochMilli(START + 24 * HOUR);

    private final EventTimeTester<Long> tester = EventTimeTester.of(TEN_SECONDS, NEXT_DAY);

    @Test
    void aStallNamesItsPartitionAndItsCauseUntilTimeMovesAgain() {
        Instant start = Instant.parse("2024-03-05T10:00:00.001Z");
        EventTimeTester<Long> tester = EventTimeTester.of(EventTimeStrategy.<Long>of(time -> time), start)
                .send("north", start.toEpochMilli());
        for (int second = 0; second < 70; second++) {
            assertThat(tester.stall().isPresent()).isEqualTo(second > 60);
            tester.send("south", tester.clock().toEpochMilli()).advance(Duration.ofSeconds(1));
        }

        assertThat(tester.stall().orElseThrow()).contains("The split \"north\" has fallen silent while others go on");
        assertThat(tester.send("north", tester.clock().toEpochMilli())
                        .advance(Duration.ofSeconds(1))
                        .stall())
                .isEmpty();
    }

    @Test
    void anOpenPartitionHoldsTheWatermarkBack() {
        tester.open(0, 1).send(0, START + SECOND).advance(ofSeconds(60));
        assertThat(tester.watermark()).isEmpty();

        tester.send(1, START).advance(ofSeconds(60));
        assertThat(tester.watermarks()).containsExactly(ofEpochMilli(START - 10_001));
        assertThat(tester.clock()).isEqualTo(NEXT_DAY.plusSeconds(120));
    }

    @Test
    void punctuatedWatermarksNeedNoTime() {
        EventTimeTester<Long> punctuated =
                EventTimeTester.of(TEN_SECONDS.withWatermarks(Watermarks.PUNCTUATED), NEXT_DAY);

        punctuated.send(0, START).send(0, START - 10_000).send(0, START - 10_001);

        assertThat(punctuated.lateRecords()).containsExactly(START - 10_001);
    }

    @Test
    void everyKindOfOutlierIsListedInOrder() {
        tester.send(0, START).advance(ofSeconds(2));
        tester.send(0, START + HOUR).send(0, START + HOUR + 1).send(0, START + 48 * HOUR);
        tester.send(0, START + 1).send(0, START + 2).send(0, START + 3);

        assertThat(tester.outliers()).containsExactly(START + 48 * HOUR, START + HOUR, START + HOUR + 1);
        assertThat(tester.advance(ofSeconds(60)).watermark()).contains(ofEpochMilli(START + 3 - 10_001));
    }

    @Test
    void withTriageInvalidRecordsAreSetAsideWithTheirReasons() {
        tester.withTriage()
                .send(0, START)
                .send(0, START / 1000)
                .send(0, START + 25 * HOUR)
                .send(0, START + 49 * HOUR);

        assertThat(tester.setAside())
                .satisfiesExactly(
                        seconds -> assertThat(seconds.getReason()).contains("as SECONDS"),
                        future -> assertThat(future.getRecord()).isEqualTo(START + 49 * HOUR));
        assertThat(tester.lateRecords()).isEmpty();
        assertThatThrownBy(tester::withTriage).hasMessageContaining("before you");
    }

    @Test
    void andSoIsWhatIsAheadByALimitOfItsOwn() {
        tester.withTriage(Duration.ofMinutes(10))
                .send(0, START + 24 * HOUR + 600_000)
                .send(0, START + 25 * HOUR);

        assertThat(tester.setAside())
                .singleElement()
                .satisfies(aside ->
                        assertThat(aside.getReason()).contains("1 h ahead of the clock; Triage's limit is 10 min"));
    }

    @Test
    void whatWouldFailTheJobIsThrown() {
        assertThatThrownBy(() -> tester.send(0, START / 1000))
                .isInstanceOf(InvalidEventTimeException.class)
                .hasMessageEndingWith("call withTriage() on the tester.");
        assertThatThrownBy(() -> tester.advance(ofDays(32))).hasMessageContaining("31 days");
    }
}
