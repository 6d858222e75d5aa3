package dev.tidemark.internal.operator;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class LastAdvanceTest {
    private static final long NOW = 1_700_000_000_000L;
    private static final long HOUR = 3_600_000;
    private static final long RIGHT = NOW - 100 * HOUR;

    private final LastAdvance advance = new LastAdvance(RIGHT, NOW);

    @Test
    void aRuinShowsAlthoughSomeRecordsAreStragglers() {
        advance.advanceTo(RIGHT + HOUR, NOW);
        LongStream.rangeClosed(1, 100).forEach(n -> advance.onRecord(n % 10 == 0 ? RIGHT - HOUR : RIGHT + n));

        assertThat(advance.toKeep(NOW)).isEqualTo(RIGHT);
    }

    @Test
    void aLeapThatMostRecordsFollowIsKeptAlthoughManyAreLeftBehind() {
        advance.advanceTo(RIGHT + HOUR, NOW);
        LongStream.rangeClosed(1, 1000).forEach(n -> advance.onRecord(RIGHT + n + (n % 3 == 0 ? 0 : HOUR)));

        assertThat(advance.toKeep(NOW)).isEqualTo(RIGHT + HOUR);
    }

    @Test
    void aDeviceThatGoesOnYearsAheadIsNeverTheFallback() {
        LongStream.range(0, 10).forEach(second -> advance.advanceTo(NOW + 10_000 * HOUR + 1000 * second, NOW));

        assertThat(advance.toKeep(NOW)).isEqualTo(RIGHT);
    }

    @Test
    void aWrongFirstWatermarkGivesWayToNone() {
        LastAdvance first = new LastAdvance(Long.MIN_VALUE, NOW);
        first.advanceTo(RIGHT + HOUR, NOW + 200);
        LongStream.range(0, 20).forEach(n -> first.onRecord(RIGHT + n));

        assertThat(first.toKeep(NOW + 400)).isEqualTo(Long.MIN_VALUE);
    }
}
