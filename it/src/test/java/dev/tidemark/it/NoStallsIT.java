package dev.tidemark.it;

import static dev.tidemark.it.testing.Tick.HOUR;
import static dev.tidemark.it.testing.Tick.START;
import static org.apache.flink.api.common.eventtime.TimestampAssigner.NO_TIMESTAMP;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.EventTimeStrategy;
import dev.tidemark.example.testing.Flink;
import dev.tidemark.it.testing.Script;
import dev.tidemark.it.testing.Tick;
import dev.tidemark.it.testing.TickEventTime;
import java.time.Duration;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.junit.jupiter.api.Test;

/** Each source stays open until its windows have fired, so the final watermark cannot help. */
class NoStallsIT {
    private static final EventTimeStrategy<Tick> STRATEGY = TickEventTime.strategy();

    private final Script script = new Script();

    @Test
    void sixDailyRecordsAndThenSilenceFireFiveWindows() throws Exception {
        for (int day = 0; day < 6; day++) {
            script.send("only", START + 24 * HOUR * day);
        }

        assertThat(script.awaitCounted(5).lostUnder(STRATEGY)).isZero();
    }

    @Test
    void aBurstFromAProducerThatIsThreeSecondsFastCounts() throws Exception {
        script.start("only", START);
        for (int i = 0; i < 50; i++) {
            script.send("only", () -> System.currentTimeMillis() + 3000, NO_TIMESTAMP);
        }

        assertThat(script.awaitCounted(1).lostUnder(STRATEGY)).isZero();
    }

    @Test
    void aLiveRecordJustAheadOfTheClockFiresTheWindowOfTheHourBefore() throws Exception {
        script.start("only", System.currentTimeMillis() - HOUR)
                .send("only", () -> System.currentTimeMillis() + 50, NO_TIMESTAMP);

        assertThat(script.awaitCounted(1).lostUnder(STRATEGY)).isZero();
    }

    @Test
    void twelveShortSplitsAdvance() throws Exception {
        for (int file = 0; file < 12; file++) {
            script.sendSeconds("file " + file, file * 20, file * 20 + 20)
                    .pause(300)
                    .close("file " + file);
        }

        assertThat(script.awaitCounted(200).lostUnder(STRATEGY)).isZero();
    }

    @Test
    void everyThirdRecordFrom1970DoesNotHoldTime() throws Exception {
        for (int i = 0; i < 200; i++) {
            script.send("only", 1000 + i).send("only", START + i * 1000L);
            script.send("only", START + i * 1000L).pause(10);
        }

        // Those from 1970 are late, as they are under a lambda, so 200 can be reached only with the others.
        assertThat(script.awaitCounted(201).lostUnder(STRATEGY)).isLessThan(200);
    }

    @Test
    void alignedSourcesWithGapsAreReadToTheirEnds() throws Exception {
        Script other = new Script();
        for (int i = 0; i < 360; i++) {
            long time = START + i / 120 * HOUR + i % 120 * 1000L;
            script.send("a", time).pause(15);
            other.send("b", time + HOUR / 2).pause(15);
        }
        script.awaitCounted(590);
        other.step(output -> script.flag().get());
        script.step(output -> script.flag().compareAndSet(false, true));
        EventTimeStrategy<Tick> aligned =
                STRATEGY.withWatermarkAlignment("all", Duration.ofMinutes(40), Duration.ofMillis(100));
        StreamExecutionEnvironment env = Flink.env(1);

        assertThat(script.lostFrom(script.stream(env, aligned).union(other.stream(env, aligned)), other))
                .isZero();
    }

    @Test
    void aRecordAfterIdlenessIsNotLost() throws Exception {
        script.sendSeconds("only", 0, 100).awaitCounted(90).send("only", START + 100_000);

        assertThat(script.pause(200).lostUnder(STRATEGY.withIdleness(Duration.ofSeconds(2))))
                .isZero();
    }
}
