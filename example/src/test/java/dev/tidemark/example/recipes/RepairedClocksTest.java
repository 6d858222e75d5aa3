package dev.tidemark.example.recipes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.EventTime;
import dev.tidemark.EventTimeStrategy;
import dev.tidemark.Watermarks;
import dev.tidemark.example.testing.Flink;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.windowing.assigners.TumblingEventTimeWindows;
import org.apache.flink.streaming.api.windowing.windows.TimeWindow;
import org.apache.flink.util.Collector;
import org.junit.jupiter.api.Test;

/** The recipe in docs/recipes.md for devices whose clocks are wrong. */
class RepairedClocksTest {
    private static final long START = 1_709_632_800_000L;
    private static final long MINUTE = 60_000;
    private static final int LONGEST_TRIP = 300;

    public record Tap(long trueTime, long happenedAt, long sentAt, long receivedAt) {
        @EventTime(maxLag = "2 min", name = "TapTime")
        long repairedTime() {
            return receivedAt - (sentAt - happenedAt);
        }
    }

    /**
     * Half of 200 devices are fast or slow, by a second to a year. Each tap waits on its device for up to 90 s. None is
     * within a trip of its minute's end, where the trip itself would move it.
     */
    private static List<Tap> fleet() {
        Random random = new Random(1);
        List<Tap> taps = new ArrayList<>();
        for (int device = 0; device < 200; device++) {
            long error = device % 2 == 0
                    ? 0
                    : (random.nextBoolean() ? 1 : -1) * (long) Math.pow(10, random.nextDouble(3, 10.5));
            for (int minute = 0; minute < 20; minute++) {
                long time = START + minute * MINUTE + random.nextLong(MINUTE - LONGEST_TRIP);
                long sent = time + random.nextInt(90_000);
                taps.add(new Tap(time, time + error, sent + error, sent + random.nextInt(LONGEST_TRIP)));
            }
        }
        taps.sort(Comparator.comparingLong(Tap::receivedAt));
        return taps;
    }

    /** How many taps end in the window of their true time. */
    private static long inTheirOwnWindow(EventTimeStrategy<Tap> strategy) throws Exception {
        return Flink.collect(Flink.env(1)
                        .fromData(fleet())
                        .assignTimestampsAndWatermarks(strategy.withWatermarks(Watermarks.PUNCTUATED))
                        .windowAll(TumblingEventTimeWindows.of(Duration.ofMinutes(1)))
                        .apply(RepairedClocksTest::countOwn, Types.LONG))
                .stream()
                .mapToLong(Long::longValue)
                .sum();
    }

    private static void countOwn(TimeWindow window, Iterable<Tap> taps, Collector<Long> out) {
        taps.forEach(tap -> out.collect(tap.trueTime() / MINUTE == window.getStart() / MINUTE ? 1L : 0L));
    }

    @Test
    void everyTapEndsInItsOwnWindowOnlyOnceItsTimeIsRepaired() throws Exception {
        assertThat(inTheirOwnWindow(TapTime.strategy())).isEqualTo(4000);
        assertThat(inTheirOwnWindow(EventTimeStrategy.of(Tap::happenedAt).withMaxLag(Duration.ofMinutes(2))))
                .isLessThan(3000);
    }
}
