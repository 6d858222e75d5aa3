package dev.tidemark.example.recipes;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.EventTime;
import org.junit.jupiter.api.Test;

class SealedEventsTest {
    @EventTime(maxLag = "10s")
    sealed interface Activity {
        record Click(@EventTime(unit = SECONDS) long at) implements Activity {}

        record Order(@EventTime String placedAt) implements Activity {}
    }

    @Test
    void eachSubtypeIsReadInItsOwnWay() {
        assertThat(SealedEventsTest_ActivityEventTime.timestampOf(new Activity.Click(1_709_633_730)))
                .isEqualTo(SealedEventsTest_ActivityEventTime.timestampOf(new Activity.Order("2024-03-05T10:15:30Z")))
                .isEqualTo(1_709_633_730_000L);
    }
}
