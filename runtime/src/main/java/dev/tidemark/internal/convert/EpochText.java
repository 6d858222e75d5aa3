package dev.tidemark.internal.convert;

import dev.tidemark.internal.text.UnreadableTimeException;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** Converts text that spells an epoch number, with or without a fraction or an exponent. */
public final class EpochText {
    private static final int DIGITS_THAT_FIT_A_LONG = 18;

    private final EpochNumbers numbers;

    private EpochText(EpochNumbers numbers) {
        this.numbers = numbers;
    }

    public static EpochText of(EpochNumbers numbers) {
        return new EpochText(numbers);
    }

    public long toMillis(@Nullable CharSequence value) {
        String text = Texts.trimmed(value);
        if (isWholeNumber(text)) {
            return numbers.toMillis(Long.parseLong(text));
        }
        try {
            return numbers.toMillis(new BigDecimal(text));
        } catch (NumberFormatException e) {
            throw UnreadableTimeException.ofText(text, "is not a number. Remove unit if times are written as dates.");
        }
    }

    static boolean isWholeNumber(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) < '0' || text.charAt(i) > '9') {
                return false;
            }
        }
        return text.length() <= DIGITS_THAT_FIT_A_LONG;
    }
}
