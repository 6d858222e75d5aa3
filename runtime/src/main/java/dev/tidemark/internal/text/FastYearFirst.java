package dev.tidemark.internal.text;

import static dev.tidemark.internal.text.FastCalendar.UNSURE;

/**
 * The fast path for {@code yyyy-MM-dd HH:mm:ss} with any separators, by far the most common pattern. With constant
 * positions, the JIT checks the text's length once, where {@link FastPattern} must for every character.
 */
final class FastYearFirst extends FastText {
    private static final String SHAPE = "yyyy-MM-dd HH:mm:ss";

    private final char afterYear;
    private final char afterMonth;
    private final char afterDay;
    private final char afterHour;
    private final char afterMinute;

    FastYearFirst(Layout layout) {
        super(layout.endsInOffset(), layout.requiresOffset());
        String template = layout.template();
        afterYear = template.charAt(4);
        afterMonth = template.charAt(7);
        afterDay = template.charAt(10);
        afterHour = template.charAt(13);
        afterMinute = template.charAt(16);
    }

    static boolean fits(Layout layout) {
        return layout.endsInFraction()
                && layout.template().length() == SHAPE.length()
                && layout.template().chars().filter(c -> c != Layout.FIELD).count() == 5
                && "yMdHms".chars().allMatch(letter -> layout.positionOf((char) letter) == SHAPE.indexOf(letter));
    }

    @Override
    public long read(String text) {
        if (text.length() < SHAPE.length()
                || ((text.charAt(16) ^ afterMinute)
                                | (text.charAt(13) ^ afterHour)
                                | (text.charAt(10) ^ afterDay)
                                | (text.charAt(7) ^ afterMonth)
                                | (text.charAt(4) ^ afterYear))
                        != 0) {
            return UNSURE;
        }
        long second = FastCalendar.localSecond(
                fourDigits(text, 0),
                twoDigits(text, 5),
                twoDigits(text, 8),
                twoDigits(text, 11),
                twoDigits(text, 14),
                twoDigits(text, 17));
        return second == UNSURE ? UNSURE : finishWithFraction(text, SHAPE.length(), second);
    }
}
