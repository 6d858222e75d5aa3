package dev.tidemark.internal.convert;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import org.junit.jupiter.api.Test;

class InstantsTest {
    @Test
    void everyTypeRoundsDownAlsoBefore1970() {
        Instant instant = Instant.parse("1969-12-31T23:59:59.9985Z");

        assertThat(Instants.toMillis(instant)).isEqualTo(-2);
        assertThat(Instants.toMillis(instant.atOffset(ZoneOffset.ofHours(8)))).isEqualTo(-2);
        assertThat(Instants.toMillis(instant.atZone(ZoneId.of("Europe/Paris")))).isEqualTo(-2);
        assertThat(Instants.toMillis(java.sql.Timestamp.from(instant))).isEqualTo(-2);
        assertThat(Instants.fromProtobuf(-1, 998_500_000)).isEqualTo(-2);
    }

    @Test
    void extremesAreInvalidAndDoNotOverflow() {
        String range = "outside the years 1 to 9999";

        assertThatThrownBy(() -> Instants.toMillis(Instant.MAX)).hasMessageContaining(range);
        assertThatThrownBy(() -> Instants.toMillis(OffsetDateTime.MIN)).hasMessageContaining(range);
        assertThatThrownBy(() -> Instants.toMillis(new java.sql.Timestamp(Long.MAX_VALUE)))
                .hasMessageContaining(range);
        assertThatThrownBy(() -> Instants.fromProtobuf(Long.MAX_VALUE, 0)).hasMessageContaining(range);
        assertThatThrownBy(() -> LocalTimes.in("Asia/Tokyo").toMillis(LocalDate.MAX, ReadContext.UNKNOWN))
                .hasMessageContaining(range);
        assertThatThrownBy(() -> LocalTimes.in("America/New_York").toMillis(LocalDateTime.MAX, ReadContext.UNKNOWN))
                .hasMessageContaining(range);
    }

    @Test
    void aDayStartsAtOneWhereMidnightIsSkipped() {
        assertThat(LocalTimes.in("America/Sao_Paulo").toMillis(LocalDate.of(2018, 11, 4), ReadContext.UNKNOWN))
                .isEqualTo(Instant.parse("2018-11-04T03:00:00Z").toEpochMilli());
    }
}
