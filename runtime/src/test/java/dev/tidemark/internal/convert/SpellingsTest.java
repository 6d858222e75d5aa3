package dev.tidemark.internal.convert;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** java.time writes a known instant in each tolerated spelling, and Tidemark must read that instant back. */
class SpellingsTest {
    @ParameterizedTest
    @CsvSource({
        "UNIX, 1.70963373E9, 1709633730000",
        "UNIX, ' 1.70963373025e+09 ', 1709633730250",
        "UNIX, +1709633730, 1709633730000",
        "UNIX, 1709633730., 1709633730000",
        "UNIX, 17096337302509E-4, 1709633730250",
        "UNIX_MS, 1.70963373025E12, 1709633730250",
        "UNIX_NS, 1.709633730250999999E18, 1709633730250"
    })
    void anEpochAmongPatternsMayBeSpelledAsAnyNumber(String pattern, String text, long millis) {
        assertThat(TextTimes.of(null, "en", TextTimes.ISO, pattern).toMillis(text, ReadContext.UNKNOWN))
                .isEqualTo(millis);
    }

    @ParameterizedTest
    @CsvSource({"1E999999999, Set pattern", "1.7E3, Set pattern", "1.70963373025E12, UNIX_MS"})
    void butMustBeADateInItsUnit(String text, String advice) {
        assertThatThrownBy(() -> TextTimes.of(null, "en", "UNIX").toMillis(text, ReadContext.UNKNOWN))
                .hasMessageContainingAll("does not match", advice);
    }

    private static final long INPUTS = Long.getLong("differential.inputs", 300_000) / 150;
    private static final ZoneId ZONE = ZoneId.of("America/New_York");
    private static final List<String> SPACE = List.of("", "", " ", "\r", "\r\n", "\t", "\u00a0", "\ufeff");

    private final Random random = new Random(Long.getLong("differential.seed", 1));

    private final ReadContext subtask = new StreamReadContext() {
        @Override
        protected void onAmbiguousTime(long earlier) {}
    };

    private ZonedDateTime someTime() {
        ZonedDateTime time = Instant.ofEpochMilli(random.nextLong(86_400_000L, 3_000_000_000_000L))
                .atZone(ZONE);
        return time.withEarlierOffsetAtOverlap().equals(time.withLaterOffsetAtOverlap()) ? time : someTime();
    }

    private String spell(ZonedDateTime time, DateTimeFormatter writer) {
        String text = writer.format(time);
        text = random.nextInt(4) == 0 && !text.contains("/N") ? text.toUpperCase(Locale.ROOT) : text;
        return SPACE.get(random.nextInt(SPACE.size()))
                + text.replaceAll("(?<=\\d) ", random.nextInt(4) == 0 ? "  " : " ")
                + SPACE.get(random.nextInt(SPACE.size()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            ISO8601                                    | yyyy-MM-dd'T'HH:mm:ss.SSSXXX       | MILLIS  | true
            ISO8601                                    | yyyy-M-d H:m:ss,SSSSSS O           | MILLIS  | true
            ISO8601                                    | yyyy-MM-dd HH:mm:ss.SSS Z z        | MILLIS  | true
            ISO8601                                    | yyyyMMdd'T'HHmmssX                 | SECONDS | true
            yyyy-MM-dd HH:mm:ss                        | yyyy-M-d H:m:ss                    | SECONDS | true
            dd/MMM/yyyy:HH:mm:ss Z                     | d/MMMM/yyyy:H:mm:ss XXX            | SECONDS | true
            EEE, d MMM yyyy HH:mm:ss z                 | EEEE, d MMM. yyyy HH:mm:ss z       | SECONDS | true
            M/d/yy h:mm:ss a                           | MM/d/yy h:mm:ss a                  | SECONDS | true
            yyyyMMdd-H:m:s:S                           | yyyyMMdd-H:m:s:SSS                 | MILLIS  | true
            yyyy-MM-dd kk:mm                           | yyyy-MM-dd k:mm                    | MINUTES | true
            yyyy-MM-dd KK:mm a                         | yyyy-MM-dd K:mm a                  | MINUTES | true
            yyyy-MM-dd Hmm                             | yyyy-MM-dd Hmm                     | MINUTES | true
            yyyy-MM-dd A                               | yyyy-MM-dd A                       | MILLIS  | true
            ISO8601;dd.MM.yyyy HH:mm;yyyy/MM/dd HH:mm  | yyyy/MM/dd HH:mm                   | MINUTES | true
            ISO8601;dd.MM.yyyy HH:mm;yyyy/MM/dd HH:mm  | d.M.yyyy H:mm                      | MINUTES | true
            yyyy-DDD HH:mm                             | yyyy-DDD HH:mm                     | MINUTES | false
            YYYY-'W'ww-e HH:mm                         | YYYY-'W'ww-e HH:mm                 | MINUTES | false
            YYYY ww EEE HH:mm                          | YYYY ww EEE HH:mm                  | MINUTES | false
            G yyyy QQQ MM-dd h:mm B                    | G yyyy QQQ MM-dd h:mm B            | MINUTES | false
            yyyy-MM-dd HH:mm VV                        | yyyy-MM-dd HH:mm VV                | MINUTES | false
            """)
    void readsBackWhatJavaTimeWrites(String patterns, String written, String precision, boolean allocatesNothing) {
        TextTimes times = TextTimes.of(ZONE.getId(), "en-US", patterns.split(";", -1));
        DateTimeFormatter writer = DateTimeFormatter.ofPattern(written, Locale.US);
        ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long allocating = 0;
        for (long i = 0; i < INPUTS; i++) {
            ZonedDateTime time = someTime().truncatedTo(ChronoUnit.valueOf(precision));
            String text = spell(time, writer);

            long before = thread.getCurrentThreadAllocatedBytes();
            long millis = times.toMillis(text, subtask);
            allocating += thread.getCurrentThreadAllocatedBytes() > before ? 1 : 0;

            assertThat(millis).as(text).isEqualTo(time.toInstant().toEpochMilli());
        }
        if (allocatesNothing) {
            assertThat(allocating)
                    .as("texts that allocated, as loading a class does")
                    .isLessThan(10);
        }
    }
}
