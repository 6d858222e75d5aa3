package dev.tidemark.processor.read;

import java.util.Locale;
import javax.lang.model.element.Element;

/** The ways in which one property's name is spelled. */
final class Names {
    private Names() {}

    static String capitalise(String name) {
        int first = name.offsetByCodePoints(0, 1);
        return name.substring(0, first).toUpperCase(Locale.ROOT) + name.substring(first);
    }

    /** How a path spells a member: {@code header} for that field, for {@code header()} and for {@code getHeader()}. */
    static String propertyOf(Element member) {
        String name = member.getSimpleName().toString();
        if (member.getKind().isField() || !name.matches("get\\p{Lu}.*")) {
            return name;
        }
        return name.matches("get\\p{Lu}{2}.*") ? name.substring(3) : decapitalise(name.substring(3));
    }

    private static String decapitalise(String name) {
        int first = name.offsetByCodePoints(0, 1);
        return name.substring(0, first).toLowerCase(Locale.ROOT) + name.substring(first);
    }

    /** The same for {@code event_time}, {@code eventTime} and {@code EventTime}. */
    static String loosely(CharSequence name) {
        return name.toString().replace("_", "").toLowerCase(Locale.ROOT);
    }
}
