package dev.tidemark.internal.convert;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.time.zone.ZoneOffsetTransition;
import java.util.List;
import org.junit.jupiter.api.Test;

class OffsetTableTest {
    private static final ReadContext SECOND_PASS = new ReadContext() {
        @Override
        public long choose(long earlier, long later) {
            return later;
        }
    };

    @Test
    void equalsZoneRulesAroundEveryTransitionOfEveryZone() {
        long checked = 0;
        for (String id : ZoneId.getAvailableZoneIds()) {
            ZoneId zone = ZoneId.of(id);
            LocalTimes times = LocalTimes.in(id);
            for (ZoneOffsetTransition next = zone.getRules().nextTransition(Instant.parse("1800-01-01T00:00:00Z"));
                    next != null && next.getDateTimeBefore().getYear() < 2102;
                    next = zone.getRules().nextTransition(next.getInstant())) {
                for (LocalDateTime edge : List.of(next.getDateTimeBefore(), next.getDateTimeAfter())) {
                    for (long millis : new long[] {-86_400_000, -1000, -1, 0, 1, 1000, 86_400_000}) {
                        check(times, edge.plus(millis, ChronoUnit.MILLIS), zone);
                        checked++;
                    }
                }
            }
            for (LocalDateTime time = LocalDateTime.of(1900, 1, 1, 0, 0);
                    time.getYear() < 2100;
                    time = time.plusHours(4001)) {
                check(times, time, zone);
            }
            check(times, LocalDateTime.of(2099, 12, 31, 23, 59, 59), zone);
        }
        assertThat(checked).isGreaterThan(500_000);
    }

    private static void check(LocalTimes times, LocalDateTime local, ZoneId zone) {
        long earlier = local.atZone(zone).toInstant().toEpochMilli();
        long later = local.atZone(zone).withLaterOffsetAtOverlap().toInstant().toEpochMilli();

        assertThat(new long[] {times.toMillis(local, ReadContext.UNKNOWN), times.toMillis(local, SECOND_PASS)})
                .as("%s in %s", local, zone)
                .isEqualTo(new long[] {earlier, later});
    }
}
