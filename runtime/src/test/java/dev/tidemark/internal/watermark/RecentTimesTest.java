package dev.tidemark.internal.watermark;

import static dev.tidemark.testing.Times.NONE;
import static dev.tidemark.testing.Times.SECOND;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class RecentTimesTest {
    private final RecentTimes recent = new RecentTimes();

    private long[] last(int records) {
        return IntStream.range(0, records).mapToLong(recent::get).toArray();
    }

    @Test
    void keepsTheLast1024ThatWait() {
        LongStream.rangeClosed(1, 3000).forEach(time -> recent.add(time, true));

        assertThat(recent.undecided()).isEqualTo(1024);
        assertThat(last(1024))
                .isEqualTo(LongStream.range(0, 1024).map(back -> 3000 - back).toArray());
    }

    @Test
    void spreadsRecordsThatWereClimbedEvenly() {
        recent.addClimbed(0, 1000, 100);

        assertThat(recent.count()).isEqualTo(100);
        assertThat(last(3)).containsExactly(1000, 990, 980);
        assertThat(recent.usualGap()).isEqualTo(10);
    }

    @Test
    void forgetsThoseFromOverTwentySecondsAgo() {
        recent.addClimbed(0, 100, 100);
        recent.onTick(0);
        recent.addClimbed(100, 130, 30);
        recent.onTick(SECOND);
        assertThat(recent.inLastSecond()).isEqualTo(30);

        recent.onTick(21 * SECOND - 1);
        assertThat(recent.size(3)).isEqualTo(130);
        recent.onTick(21 * SECOND);
        assertThat(recent.size(3)).isEqualTo(30);
        recent.onTick(22 * SECOND);
        assertThat(recent.size(3)).isEqualTo(3);
    }

    @Test
    void looksForALastTimeOnlyAmongThoseThatWait() {
        recent.add(90, false);
        recent.add(50, true);
        recent.add(10, true);

        assertThat(recent.lastFrom(50)).isEqualTo(50);
        assertThat(recent.lastFrom(51)).isEqualTo(NONE);
    }
}
