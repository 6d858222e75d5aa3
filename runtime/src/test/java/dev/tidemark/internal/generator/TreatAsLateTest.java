package dev.tidemark.internal.generator;

import static dev.tidemark.testing.Times.DAY;
import static dev.tidemark.testing.Times.NONE;
import static dev.tidemark.testing.Times.PAST;
import static dev.tidemark.testing.Times.SECOND;
import static dev.tidemark.testing.Times.lagging;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.EventTimeStrategy;
import dev.tidemark.OnInvalid;
import dev.tidemark.OnLate;
import dev.tidemark.Watermarks;
import dev.tidemark.testing.Log;
import dev.tidemark.testing.Split;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class TreatAsLateTest {
    private static final long IN_SECONDS = PAST / 1000;
    private static final EventTimeStrategy<Long> LENIENT =
            lagging(0).withOnInvalid(OnInvalid.TREAT_AS_LATE).withOnLate(OnLate.FAIL);

    @RegisterExtension
    final Log log = new Log();

    @ParameterizedTest
    @ValueSource(longs = {0, IN_SECONDS})
    void anInvalidRecordGoesOnWithTheTimeZeroAndIsCountedOnce(long invalid) {
        Split split = Split.of(LENIENT).sendStamped(PAST, NONE).pass(2 * SECOND).sendStamped(invalid, PAST);

        assertThat(split.late()).containsExactly(0L);
        assertThat(split.metric("numInvalidRecords")).isOne();
        assertThat(split.metric("numLateRecords")).isZero();
        assertThat(log.lines()).singleElement().asString().contains("1 record was invalid and went on with the time 0");
    }

    @ParameterizedTest
    @EnumSource(names = {"PERIODIC", "PUNCTUATED"})
    void itNeverMovesTimeAndHasNoVote(Watermarks mode) {
        Split split = Split.of(LENIENT.withWatermarks(mode)).sendStamped(IN_SECONDS, NONE);
        assertThat(split.pass(30 * SECOND).emitted()).isEmpty();

        split.send(PAST, 0, 0, 0, 0).pass(2 * SECOND);
        assertThat(split.watermark()).isEqualTo(PAST - 1);
    }

    @Test
    void notEvenJustBefore1970() {
        Split split =
                Split.of(LENIENT).startAt(-DAY).startAt(-500).burst(-400, 100).send(0);

        assertThat(split.tick().watermark()).isEqualTo(-302);
    }
}
