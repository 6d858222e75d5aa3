package dev.tidemark.example;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.EventTime;
import dev.tidemark.example.testing.Script;
import dev.tidemark.example.testing.Tick;
import dev.tidemark.example.testing.TickEventTime;
import org.junit.jupiter.api.Test;

class ExtractorOnFlink2Test {
    @EventTime
    static long ascending(Tick tick) {
        return tick.time();
    }

    @Test
    void theBoundedExtractorKeepsSplitsApart() throws Exception {
        assertThat(SplitsTest.fiveMinutesApart().lostUnder(TickEventTime.extractor()))
                .isZero();
    }

    @Test
    void theAscendingExtractorKeepsSplitsApart() throws Exception {
        assertThat(SplitsTest.fiveMinutesApart().lostUnder(ExtractorOnFlink2Test_AscendingEventTime.extractor()))
                .isZero();
    }

    @Test
    void theExtractorHasTheGuard() throws Exception {
        Script script = new Script()
                .sendSeconds("only", 0, 50)
                .send("only", Tick.START + 7_200_000)
                .sendSeconds("only", 50, 200);

        assertThat(script.lostUnder(TickEventTime.extractor())).isZero();
    }
}
