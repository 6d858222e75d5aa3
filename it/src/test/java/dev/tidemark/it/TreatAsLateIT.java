package dev.tidemark.it;

import static dev.tidemark.it.testing.Tick.START;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.EventTime;
import dev.tidemark.OnInvalid;
import dev.tidemark.OnLate;
import dev.tidemark.example.testing.Flink;
import dev.tidemark.it.testing.Script;
import dev.tidemark.it.testing.Tick;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A job whose parser marks bad messages with the time 0, and which filters them further on. */
@Tag("once")
class TreatAsLateIT {
    @EventTime(unit = MILLISECONDS, maxLag = "1s", onInvalid = OnInvalid.TREAT_AS_LATE, onLate = OnLate.FAIL)
    static long lenient(Tick tick) {
        return tick.time();
    }

    @Test
    void itRunsAndLosesOnlyThose() throws Exception {
        Script script = new Script().send("only", 0).pause(1500).start("only", START);
        for (int second = 1; second < 50; second++) {
            script.send("only", START + second * 1000L).send("only", 0);
        }
        script.awaitCounted(45);

        DataStream<Tick> timed = script.stream(Flink.env(1), TreatAsLateIT_LenientEventTime.strategy());

        assertThat(script.lostFrom(timed.filter(tick -> tick.time() != 0))).isEqualTo(50);
    }
}
