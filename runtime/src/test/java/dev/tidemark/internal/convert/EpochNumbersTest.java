package dev.tidemark.internal.convert;

import static java.util.concurrent.TimeUnit.MICROSECONDS;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tidemark.internal.text.UnreadableTimeException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class EpochNumbersTest {
    @ParameterizedTest
    @CsvSource({
        "DAYS, 19787, 1709596800000",
        "SECONDS, 1709633730, 1709633730000",
        "SECONDS, -62104060800, -62104060800000",
        "SECONDS, 253370764799, 253370764799000",
        "MILLISECONDS, 20241305101530, 20241305101530",
        "MILLISECONDS, 202403051015, 202403051015",
        "NANOSECONDS, 20240305101530123, 20240305101",
        "MILLISECONDS, 0, 0",
        "MILLISECONDS, 999999999, 999999999",
        "MILLISECONDS, 4102444800, 4102444800",
        "MICROSECONDS, 1709633730123999, 1709633730123",
        "MICROSECONDS, -1500, -2",
        "NANOSECONDS, 1709633730123999999, 1709633730123",
        "NANOSECONDS, -1, -1"
    })
    void convertsAndRoundsDown(TimeUnit unit, long value, long millis) {
        assertThat(Numbers.of(unit).toMillis(value, ReadContext.UNKNOWN)).isEqualTo(millis);
    }

    @Test
    void intSecondsDoNotOverflow() {
        assertThat(Numbers.of(SECONDS).toMillis(Integer.MAX_VALUE, ReadContext.UNKNOWN))
                .isEqualTo(2_147_483_647_000L);
        assertThat(Numbers.of(SECONDS).toMillis(Integer.valueOf(1_700_000_000), ReadContext.UNKNOWN))
                .isEqualTo(1_700_000_000_000L);
    }

    @ParameterizedTest
    @CsvSource({
        "MILLISECONDS, 1000000000, SECONDS",
        "MILLISECONDS, 4102444799, SECONDS",
        "MICROSECONDS, 1709633730, SECONDS",
        "MICROSECONDS, 1709633730000, MILLISECONDS",
        "NANOSECONDS, 1709633730000000, MICROSECONDS",
        "SECONDS, 1709633730000, MILLISECONDS",
        "MILLISECONDS, 1709633730000000, MICROSECONDS",
        "MILLISECONDS, 1709633730000000000, NANOSECONDS"
    })
    void namesTheUnitThatWouldFit(TimeUnit declared, long value, TimeUnit right) {
        assertThatThrownBy(() -> Numbers.of(declared).toMillis(value, ReadContext.UNKNOWN))
                .hasMessageContaining("Set unit = " + right);
        assertThatThrownBy(() -> Numbers.of(declared).toMillis((double) value, ReadContext.UNKNOWN))
                .hasMessageContaining("Set unit = " + right);
    }

    @Test
    void relativeTimesPassUncheckedButStayInRange() {
        assertThat(Numbers.unchecked(MILLISECONDS).toMillis(1_700_000_000L, ReadContext.UNKNOWN))
                .isEqualTo(1_700_000_000L);
        assertThatThrownBy(() -> Numbers.unchecked(SECONDS).toMillis(253_402_300_800L, ReadContext.UNKNOWN))
                .hasMessageContaining("years 1 to 9999");
        assertThatThrownBy(() -> Numbers.unchecked(SECONDS).toMillis(-62_135_596_801L, ReadContext.UNKNOWN))
                .hasMessageContaining("years 1 to 9999");
    }

    @ParameterizedTest
    @EnumSource(TimeUnit.class)
    void refusesWhatIsNoTime(TimeUnit unit) {
        Numbers numbers = Numbers.of(unit);
        for (long value : new long[] {Long.MIN_VALUE, Long.MAX_VALUE}) {
            assertThatThrownBy(() -> numbers.toMillis(value, ReadContext.UNKNOWN))
                    .isInstanceOf(UnreadableTimeException.class);
        }
        for (double value : new double[] {Double.NaN, Double.NEGATIVE_INFINITY, 1e300, -1e19}) {
            assertThatThrownBy(() -> numbers.toMillis(value, ReadContext.UNKNOWN))
                    .isInstanceOf(UnreadableTimeException.class);
        }
        assertThatThrownBy(() -> numbers.toMillis((Long) null, ReadContext.UNKNOWN))
                .hasMessageContaining("null");
    }

    @Test
    void aDoubleMeansItsShortestSpelling() {
        Random random = new Random(3);
        for (TimeUnit unit : List.of(SECONDS, MILLISECONDS, MICROSECONDS, NANOSECONDS)) {
            Numbers numbers = Numbers.unchecked(unit);
            for (int i = 0; i < 20_000; i++) {
                long millis = random.nextLong(-4_000_000_000_000L, 4_000_000_000_000L) >> random.nextInt(40);
                double exact = BigDecimal.valueOf(millis)
                        .multiply(BigDecimal.valueOf(1_000_000))
                        .divide(BigDecimal.valueOf(unit.toNanos(1)))
                        .doubleValue();

                assertThat(numbers.toMillis(exact, ReadContext.UNKNOWN)).isEqualTo(millis);
                assertThat(numbers.toMillis(Math.nextUp(exact), ReadContext.UNKNOWN))
                        .isEqualTo(millis);
                assertThat(numbers.toMillis(Math.nextDown(exact), ReadContext.UNKNOWN))
                        .isEqualTo(millis - 1);
            }
        }
        assertThat(Numbers.of(TimeUnit.DAYS).toMillis(19787.1, ReadContext.UNKNOWN))
                .isEqualTo(1_709_605_440_000L);
    }
}
