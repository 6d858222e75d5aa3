package dev.tidemark.internal.convert;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tidemark.internal.text.FastCalendar;
import dev.tidemark.internal.text.UnreadableTimeException;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.TemporalAdjusters;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The fast path against the definition. For a long run, set {@code -Ddifferential.inputs} and, if you like, a seed. */
class FastPathTest {
    private static final long INPUTS = Long.getLong("differential.inputs", 300_000);
    private static final long SEED = Long.getLong("differential.seed", 1);
    private static final String NOISE = "0123456789012345699+-:.,/ \t\r\nTtZz[]AaPMUTCG;9\0" + (char) 0x130
            + (char) 0x663 + (char) 0xA0 + (char) 0x2212 + (char) 0xD83D + (char) 0xFFFF;
    private static final List<String> OFFSETS =
            List.of("Z", "+00:00", "-00:00", "+05:30", "-0800", "+14", "+18:00", "-17:59", " +0100", " UTC", "z");

    /** A null pattern is ISO-8601. {@code written} is the pattern without its closing fraction and offset. */
    private record Format(
            String pattern, String locale, String zone, String written, boolean fraction, boolean offset) {}

    private static final List<Format> FORMATS = List.of(
            new Format(null, "en", null, "yyyy-MM-dd'T'HH:mm:ss", true, true),
            new Format(null, "en", "America/New_York", "yyyy-MM-dd HH:mm:ss", true, false),
            new Format(null, "en", "Asia/Kolkata", "yyyy-MM-dd'T'HH:mm", false, true),
            new Format(null, "en", "America/Sao_Paulo", "yyyy-MM-dd", false, false),
            new Format("yyyy-MM-dd HH:mm:ss", "en", "America/New_York", "yyyy-MM-dd HH:mm:ss", true, false),
            new Format("dd/MMM/yyyy:HH:mm:ss Z", "en", null, "dd/MMM/yyyy:HH:mm:ss", true, true),
            new Format("yyyy-MM-dd'T'HH:mm:ss'Z'", "en", "UTC", "yyyy-MM-dd'T'HH:mm:ss", true, true),
            new Format("yyyy/MM/dd HH:mm:ss[,SSS][XXX]", "en", "Europe/Dublin", "yyyy/MM/dd HH:mm:ss", true, true),
            new Format("yyyyMMddHHmmssSSS", "en", "Australia/Lord_Howe", "yyyyMMddHHmmssSSS", false, false),
            new Format(
                    "'['HH:mm:ss.SS']' dd.MM.yyyy", "en", "Pacific/Apia", "'['HH:mm:ss.SS']' dd.MM.yyyy", false, false),
            new Format("EEE, dd MMM yyyy HH:mm:ss z", "en", "Europe/London", "EEE, dd MMM yyyy HH:mm:ss", true, true),
            new Format("MM/dd/yyyy hh:mm:ss a", "en", "America/Havana", "MM/dd/yyyy hh:mm:ss a", false, false),
            new Format("yyyy年M月d日 ah:mm", "zh", "Asia/Shanghai", "yyyy年MM月dd日 ahh:mm", false, false),
            new Format("yyyyMMddHH", "en", "+08:00", "yyyyMMddHH", false, false),
            new Format("yyyy-MM-dd HH:mm 'GMT'XX", "en", null, "yyyy-MM-dd HH:mm 'GMT'", false, true));

    static List<Format> formats() {
        return FORMATS;
    }

    @ParameterizedTest
    @MethodSource("formats")
    void agreesWithTheDefinitionOnValidAndMutatedText(Format format) {
        TextTimes times =
                TextTimes.of(format.zone, format.locale, format.pattern == null ? TextTimes.ISO : format.pattern);
        DateTimeFormatter writer = DateTimeFormatter.ofPattern(format.written, Locale.forLanguageTag(format.locale));
        Random random = new Random(SEED * 31 + FORMATS.indexOf(format));
        long inputs = (INPUTS + FORMATS.size() - 1) / FORMATS.size();
        long fast = 0;
        for (long i = 0; i < inputs; i++) {
            String valid = writer.format(someTime(random)) + tail(format, random);
            String text = i % 3 == 0 ? valid : mutate(valid, random);

            long quick = times.fastPath(text, ReadContext.UNKNOWN);
            long defined = FastCalendar.UNSURE;
            try {
                defined = times.definition(text, ReadContext.UNKNOWN);
            } catch (UnreadableTimeException e) {
                // The only exception allowed: the reader turns it into InvalidEventTimeException.
                assertThat(text).as(e.getMessage()).isNotEqualTo(valid);
            }
            if (quick != FastCalendar.UNSURE) {
                fast++;
                assertThat(quick).as(text).isEqualTo(defined);
            }
        }
        assertThat(fast).as("texts that took the fast path").isGreaterThan(inputs / 5);
    }

    private static LocalDateTime someTime(Random random) {
        LocalDateTime time = LocalDateTime.of(1890, 1, 1, 0, 0)
                .plusSeconds(random.nextLong(220 * 365L * 86_400))
                .withNano(random.nextInt(1_000_000_000));
        return random.nextInt(4) == 0 ? time.with(TemporalAdjusters.lastDayOfMonth()) : time;
    }

    private static String tail(Format format, Random random) {
        StringBuilder tail = new StringBuilder();
        if (format.fraction && random.nextBoolean()) {
            tail.append(random.nextInt(4) == 0 ? ',' : '.');
            random.ints(random.nextInt(1, 13), 0, 10).forEach(tail::append);
        }
        return format.offset ? tail + OFFSETS.get(random.nextInt(OFFSETS.size())) : tail.toString();
    }

    private static String mutate(String valid, Random random) {
        StringBuilder text = new StringBuilder(valid);
        for (int edits = random.nextInt(1, 4); edits > 0 && text.length() > 0; edits--) {
            int at = random.nextInt(text.length());
            char noise = random.nextInt(20) == 0
                    ? (char) random.nextInt(0x10000)
                    : NOISE.charAt(random.nextInt(NOISE.length()));
            switch (random.nextInt(8)) {
                case 0 -> text.deleteCharAt(at);
                case 1 -> text.insert(at, noise);
                case 2 -> text.append(noise);
                case 3 -> text.setLength(at);
                default -> text.setCharAt(at, noise);
            }
        }
        return text.toString();
    }

    @Test
    void textOverTheLimitIsRefusedWithoutBeingRead() {
        String longest = "2024-03-05T10:15:30." + "1".repeat(235) + "Z";
        TextTimes times = TextTimes.of(null, "en", TextTimes.ISO);

        assertThat(times.toMillis(longest, ReadContext.UNKNOWN)).isEqualTo(1_709_633_730_111L);
        for (CharSequence tooLong : List.of(longest.replace("Z", "1Z"), java.nio.CharBuffer.allocate(10_000_000))) {
            assertThatThrownBy(() -> times.toMillis(tooLong, ReadContext.UNKNOWN))
                    .hasMessageContaining("at most 256");
            assertThatThrownBy(() -> Numbers.of(TimeUnit.SECONDS).toMillis(tooLong, ReadContext.UNKNOWN))
                    .hasMessageContaining("at most 256");
        }
    }
}
