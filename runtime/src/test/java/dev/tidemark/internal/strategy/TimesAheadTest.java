package dev.tidemark.internal.strategy;

import static dev.tidemark.testing.Times.HOUR;
import static dev.tidemark.testing.Times.MINUTE;
import static dev.tidemark.testing.Times.NONE;
import static dev.tidemark.testing.Times.NOW;
import static dev.tidemark.testing.Times.SECOND;
import static dev.tidemark.testing.Times.lagging;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.EventTimeStrategy;
import dev.tidemark.OnInvalid;
import dev.tidemark.testing.Log;
import dev.tidemark.testing.Subtask;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What becomes of the record itself, when its time is beyond {@code maxAhead}. */
class TimesAheadTest {
    private static final EventTimeStrategy<Long> FALLS_BACK =
            lagging(SECOND).withOnInvalid(OnInvalid.USE_RECORD_TIMESTAMP);

    @RegisterExtension
    final Log log = new Log();

    private final Subtask subtask = new Subtask(FALLS_BACK.withMaxAhead(Duration.ofMinutes(5)));

    @Test
    void itTakesTheRecordTimestampAndIsCounted() {
        assertThat(subtask.assigner().extractTimestamp(NOW + 5 * MINUTE, NOW - 7))
                .isEqualTo(NOW + 5 * MINUTE);
        assertThat(subtask.assigner().extractTimestamp(NOW + HOUR, NOW - 7)).isEqualTo(NOW - 7);

        assertThat(subtask.metric("numInvalidRecords")).isOne();
        assertThat(subtask.metric("numOutliers")).isOne();
        assertThat(log.lines())
                .singleElement()
                .asString()
                .contains("took the record timestamp", "1 h ahead of the clock; maxAhead is 5 min");
    }

    @ParameterizedTest
    @ValueSource(longs = {NONE, -1, NOW / 1000, NOW + HOUR})
    void itKeepsItsTimeIfTheRecordTimestampIsNoBetter(long stamp) {
        assertThat(subtask.assigner().extractTimestamp(NOW + HOUR, stamp)).isEqualTo(NOW + HOUR);
    }

    @Test
    void orIfMaxAheadWasNotSet() {
        assertThat(new Subtask(FALLS_BACK).assigner().extractTimestamp(NOW + HOUR, NOW))
                .isEqualTo(NOW + HOUR);
    }
}
