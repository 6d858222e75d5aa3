package dev.tidemark.internal.check;

import dev.tidemark.internal.text.Spelling;
import java.util.Arrays;
import java.util.Locale;

/** Reads {@code locale}. The JDK takes any text for a language, and falls back to English without a word. */
final class Locales {
    private Locales() {}

    static Locale parse(String text) throws Mistake {
        String tag = Spelling.trim(text).replace('_', '-');
        Locale locale = Locale.forLanguageTag(tag);
        // Listing the JDK's locales takes a while, so English is not looked up.
        boolean isKnown = tag.equals("en")
                || (!locale.getLanguage().isEmpty()
                        && locale.toLanguageTag().equalsIgnoreCase(tag)
                        && Arrays.stream(Locale.getAvailableLocales())
                                .anyMatch(other -> other.getLanguage().equals(locale.getLanguage())));
        if (!isKnown) {
            throw ValueProblem.LOCALE.in("locale", Mistake.show("locale", text));
        }
        return locale;
    }
}
