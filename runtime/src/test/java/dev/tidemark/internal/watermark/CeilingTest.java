package dev.tidemark.internal.watermark;

import static dev.tidemark.testing.Times.NONE;
import static dev.tidemark.testing.Times.NOW;
import static dev.tidemark.testing.Times.PAST;
import static dev.tidemark.testing.Times.SECOND;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** The bound under which records bypass the guard. If it were too low, only speed would show it. */
class CeilingTest {
    private final OutlierGuard guard = new OutlierGuard(GuardRule.periodic(0, SECOND), () -> NOW, GuardObserver.DEAF);

    private long ceilingAfter(int records, long newest, long stampsBehind) {
        for (int i = records; i > 0; i--) {
            guard.onRecord(newest, stampsBehind == NONE ? NONE : newest - stampsBehind + i, newest);
        }
        return guard.ceiling(newest);
    }

    @Test
    void itOpensAfterSixteenRecordsOfEachTick() {
        assertThat(ceilingAfter(15, PAST, NONE)).isEqualTo(NONE);
        assertThat(ceilingAfter(1, PAST, NONE)).isEqualTo(PAST + SECOND);
        assertThat(guard.isWaiting()).isFalse();
    }

    @Test
    void itStopsAtTheClock() {
        assertThat(ceilingAfter(16, NOW - 5, NONE)).isEqualTo(NOW);
    }

    @Test
    void itStopsAStepBeyondTheSourcesTimestamp() {
        assertThat(ceilingAfter(16, PAST, 100)).isEqualTo(PAST - 99 + SECOND);
    }
}
