package dev.tidemark.internal.convert;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.internal.text.UnreadableTimeException;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

/** Any pattern that can be built, given any text, ends in a time or a refusal. For a long run, set -Dfuzz.inputs. */
class FuzzTest {
    private static final long INPUTS = Long.getLong("fuzz.inputs", 300_000);
    private static final int TEXTS_PER_PATTERN = 200;
    private static final List<String> PIECES = List.of(
            "yyyy", "yy", "MM", "M", "MMM", "MMMM", "dd", "d", "DDD", "EEE", "e", "YYYY", "ww", "HH", "H", "hh", "k",
            "K", "a", "B", "mm", "ss", "SSS", "S", "SS", ":SSS", ".SSS", "A", "N", "XXX", "Z", "z", "zzzz", "(z)", "O",
            "VV", "G", "QQ", "W", "ppd ", "'T'", "'Z'", "'GMT'", "[", "]", "[ ", " ", " ", "-", "/", ":", ".", ",");
    private static final List<String> WHOLE = List.of(
            "yyyy-MM-dd HH:mm:ss", "dd/MMM/yyyy:HH:mm:ss Z", "MMM d HH:mm:ss", "yyyyMMdd", "YYYY-ww-e", "yyyy-DDD", "");
    private static final List<String> NOISE = List.of(
            "0",
            "9",
            "60",
            "24",
            "99999999999999999999",
            "+",
            "-",
            ":",
            ".",
            " ",
            "(",
            ")",
            "[",
            "]",
            "T",
            "Z",
            "UT",
            "GMT",
            "CST",
            "PM",
            " m=+1.2",
            "/Date(",
            ")/",
            "E99999999",
            "\0",
            "\u0130",
            "\u0663",
            "\ud83d",
            "\u2212");

    private final SplittableRandom random = new SplittableRandom(Long.getLong("fuzz.seed", 1));

    private <T> T oneOf(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    @Test
    void everyInputEndsInATimeOrARefusal() {
        long read = 0;
        for (long inputs = 0; inputs < INPUTS; ) {
            StringBuilder pattern = new StringBuilder(oneOf(WHOLE));
            random.ints(random.nextInt(1, 7)).forEach(unused -> pattern.append(oneOf(PIECES)));
            String locale = oneOf(List.of("en", "en-GB", "fr", "zh", "ar"));
            TextTimes times;
            DateTimeFormatter writer;
            try {
                writer = DateTimeFormatter.ofPattern(pattern.toString(), Locale.forLanguageTag(locale));
                String zone = random.nextBoolean() ? null : "America/Chicago";
                times = TextTimes.of(zone, locale, pattern.toString(), TextTimes.ISO, "UNIX");
            } catch (IllegalArgumentException refusedAtCompileTime) {
                continue;
            }
            for (int i = 0; i < TEXTS_PER_PATTERN; i++, inputs++) {
                read += reads(times, mutate(text(writer)), pattern) ? 1 : 0;
            }
        }
        assertThat(read).isBetween(INPUTS / 20, INPUTS * 19 / 20);
    }

    private String text(DateTimeFormatter writer) {
        long millis = random.nextLong(-63_000_000_000_000L, 254_000_000_000_000L) >> oneOf(List.of(0, 6, 6));
        try {
            DateTimeFormatter chosen = random.nextInt(4) == 0 ? DateTimeFormatter.ISO_ZONED_DATE_TIME : writer;
            return random.nextInt(10) == 0
                    ? oneOf(List.of("%d", "%d.5", "/Date(%d+0100)/")).formatted(millis)
                    : chosen.format(Instant.ofEpochMilli(millis).atZone(ZoneId.of("America/Chicago")));
        } catch (DateTimeException | ArrayIndexOutOfBoundsException tooWideForTheJdk) {
            return "";
        }
    }

    private String mutate(String valid) {
        StringBuilder text = new StringBuilder(valid);
        for (int edits = random.nextInt(4); edits > 0; edits--) {
            int at = random.nextInt(text.length() + 1);
            int removed = random.nextInt(8) == 0 ? text.length() : random.nextInt(3);
            text.replace(at, at + removed, random.nextBoolean() ? oneOf(NOISE) : "");
        }
        return text.toString();
    }

    private boolean reads(TextTimes times, String text, CharSequence pattern) {
        try {
            long millis = random.nextInt(10) == 0
                    ? Numbers.of(oneOf(List.of(TimeUnit.values()))).toMillis(text, ReadContext.UNKNOWN)
                    : times.toMillis(text, ReadContext.UNKNOWN);
            return Instants.checked(millis) == millis;
        } catch (UnreadableTimeException refused) {
            // The reader turns this, and only this, into an InvalidEventTimeException with its own message.
            return false;
        } catch (RuntimeException e) {
            throw new AssertionError("'" + text + "' under '" + pattern + "'", e);
        }
    }
}
