package dev.tidemark.internal.operator;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class WatermarkTrialTest {
    private static final long RUINED = 1_000_000;

    private final WatermarkTrial trial = new WatermarkTrial();

    private void inTime(long from, long until) {
        LongStream.range(from, until).forEach(time -> trial.onRecord(time, time - 1));
    }

    private void late(long from, long until) {
        LongStream.range(from, until).forEach(time -> trial.onRecord(time, RUINED));
    }

    @Test
    void aFewLateRecordsProveNothingEvenIfThereAreNoOthers() {
        late(0, 4);
        assertThat(trial.areMostLate()).isFalse();

        late(4, 5);
        assertThat(trial.areMostLate()).isTrue();
        assertThat(trial.proven()).isEqualTo(Long.MIN_VALUE);
    }

    @Test
    void howeverLongAStreamWasRightItTakesSeventeen() {
        inTime(0, 10_000);
        late(10_000, 10_016);
        assertThat(trial.areMostLate()).isFalse();

        late(10_016, 10_017);
        assertThat(trial.areMostLate()).isTrue();
    }

    @Test
    void theProvenWatermarkIsFromShortlyBeforeTheRuinUntilRecordsAreInTimeAgain() {
        inTime(0, 10_000);
        late(10_000, 20_000);
        assertThat(trial.proven()).isBetween(10_000L - 65, 10_000L);

        inTime(RUINED + 1, RUINED + 100);
        assertThat(trial.areMostLate()).isFalse();
        assertThat(trial.proven()).isGreaterThanOrEqualTo(RUINED);
    }
}
