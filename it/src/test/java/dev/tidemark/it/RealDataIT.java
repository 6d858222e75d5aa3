package dev.tidemark.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@Tag("once")
class RealDataIT {
    @ParameterizedTest
    @EnumSource(RealData.class)
    void theTimesAddUpToTheKnownSum(RealData data) throws IOException {
        long[] times = data.times();

        assertThat(times).hasSize((int) data.rows);
        assertThat(LongStream.of(times).sum()).isEqualTo(data.sumOfMillis);
    }
}
