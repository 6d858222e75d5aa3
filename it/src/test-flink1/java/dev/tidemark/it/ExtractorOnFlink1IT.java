package dev.tidemark.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tidemark.it.testing.Tick;
import dev.tidemark.it.testing.TickEventTime;
import java.time.Instant;
import org.junit.jupiter.api.Test;

class ExtractorOnFlink1IT {
    @Test
    void aRecordFromTheFutureFailsBeforeItMovesTheWatermark() {
        TickEventTime.Extractor extractor = TickEventTime.extractor();
        Tick future = Tick.at(Instant.parse("2099-01-01T00:00:00Z").toEpochMilli());
        extractor.extractTimestamp(Tick.at(Tick.START), Long.MIN_VALUE);

        assertThatThrownBy(() -> extractor.extractTimestamp(future, Long.MIN_VALUE))
                .hasMessageContainingAll("Tick.time", "2099-01-01", "maxAhead is 15 min", "strategy()");
        assertThat(extractor.getCurrentWatermark().getTimestamp()).isEqualTo(Tick.START - 1000);
    }
}
