package dev.tidemark.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.EventTime;
import dev.tidemark.it.testing.Script;
import dev.tidemark.it.testing.Tick;
import dev.tidemark.it.testing.TickEventTime;
import org.junit.jupiter.api.Test;

class ExtractorOnFlink2IT {
    @EventTime
    static long ascending(Tick tick) {
        return tick.time();
    }

    @Test
    void theBoundedExtractorKeepsSplitsApart() throws Exception {
        assertThat(SplitsIT.fiveMinutesApart().lostUnder(TickEventTime.extractor()))
                .isZero();
    }

    @Test
    void theAscendingExtractorKeepsSplitsApart() throws Exception {
        assertThat(SplitsIT.fiveMinutesApart().lostUnder(ExtractorOnFlink2IT_AscendingEventTime.extractor()))
                .isZero();
    }

    @Test
    void theExtractorHasTheGuard() throws Exception {
        Script script = new Script()
                .start("only", Tick.START)
                .sendSeconds("only", 1, 50)
                .send("only", Tick.START + 7_200_000)
                .sendSeconds("only", 50, 200);

        assertThat(script.lostUnder(TickEventTime.extractor())).isZero();
    }
}
