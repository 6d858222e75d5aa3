package dev.tidemark.example.recipes;

import static java.util.concurrent.TimeUnit.MICROSECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.EventTime;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import org.junit.jupiter.api.Test;

/** Numbers that do not count from 1970. */
class OtherEpochsTest {
    record Event(long fileTime, long utcTicks, double excelDays, long id) {}

    // Windows FILETIME: steps of 100 ns since 1601.
    @EventTime(unit = MICROSECONDS)
    static long fileTime(Event event) {
        return event.fileTime() / 10 - 11_644_473_600_000_000L;
    }

    // .NET ticks, of a UTC time: steps of 100 ns since the year 1.
    @EventTime(unit = MICROSECONDS)
    static long ticks(Event event) {
        return event.utcTicks() / 10 - 62_135_596_800_000_000L;
    }

    // Excel: days on the author's wall clock, in the 1900 date system.
    @EventTime(zone = "Europe/Berlin")
    static LocalDateTime excel(Event event) {
        return LocalDateTime.of(1899, 12, 30, 0, 0).plus(Math.round(event.excelDays() * 86_400_000), ChronoUnit.MILLIS);
    }

    // A Snowflake id. This is Twitter's epoch; Discord's is 1_420_070_400_000L.
    @EventTime
    static long snowflake(Event event) {
        return (event.id() >>> 22) + 1_288_834_974_657L;
    }

    @Test
    void eachGivesTheInstantThatItsProducerMeant() {
        Event event = new Event(
                133_541_073_300_000_000L, 638_452_305_300_000_000L, 45_356.469_097_222_2, 1_764_957_902_730_170_369L);

        assertThat(new long[] {
                    OtherEpochsTest_FileTimeEventTime.timestampOf(event),
                    OtherEpochsTest_TicksEventTime.timestampOf(event),
                    OtherEpochsTest_ExcelEventTime.timestampOf(event),
                    OtherEpochsTest_SnowflakeEventTime.timestampOf(event)
                })
                .containsOnly(Instant.parse("2024-03-05T10:15:30Z").toEpochMilli());
    }
}
