package dev.tidemark.internal.text;

import static dev.tidemark.internal.text.FastCalendar.UNSURE;

/** The fast path for ISO-8601's extended format. */
final class FastIso extends FastText {
    private static final int DATE_LENGTH = "2024-03-05".length();
    private static final int MINUTES_LENGTH = "2024-03-05T10:15".length();
    private static final int SECONDS_LENGTH = "2024-03-05T10:15:30".length();

    FastIso() {
        super(true, false);
    }

    @Override
    public long read(String text) {
        if (text.length() < SECONDS_LENGTH || text.charAt(MINUTES_LENGTH) != ':') {
            return readWithoutSeconds(text);
        }
        long second = dateAndTime(text, twoDigits(text, 17));
        return second == UNSURE ? UNSURE : finishWithFraction(text, SECONDS_LENGTH, second);
    }

    private long readWithoutSeconds(String text) {
        int length = text.length();
        long second =
                length >= MINUTES_LENGTH ? dateAndTime(text, 0) : length == DATE_LENGTH ? date(text, 0, 0, 0) : UNSURE;
        return second == UNSURE ? UNSURE : finish(text, Math.min(length, MINUTES_LENGTH), second, 0);
    }

    private static long dateAndTime(String text, int second) {
        char separator = text.charAt(DATE_LENGTH);
        // Multiplying spares a branch that mixed spellings would make unpredictable.
        if (((separator - 'T') * (separator - ' ') | (text.charAt(13) ^ ':')) != 0) {
            return UNSURE;
        }
        return date(text, twoDigits(text, 11), twoDigits(text, 14), second);
    }

    private static long date(String text, int hour, int minute, int second) {
        if (((text.charAt(4) ^ '-') | (text.charAt(7) ^ '-')) != 0) {
            return UNSURE;
        }
        return FastCalendar.localSecond(
                fourDigits(text, 0), twoDigits(text, 5), twoDigits(text, 8), hour, minute, second);
    }
}
