package dev.tidemark.processor.read;

import dev.tidemark.processor.model.Conversion;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.Locale;
import java.util.concurrent.TimeUnit;

/** Reads the attributes that say what a value means, and refuses those that do not fit the member's type. */
final class ConversionReader {
    private final Site site;
    private final Attributes attributes;

    private ConversionReader(Site site, Attributes attributes) {
        this.site = site;
        this.attributes = attributes;
    }

    static Conversion read(Site site, MemberType type, Attributes attributes) throws Rejection {
        if (type != MemberType.TEXT) {
            attributes.forbid("it applies to text only", "pattern", "locale");
        }
        ConversionReader reader = new ConversionReader(site, attributes);
        return switch (type) {
            case NUMBER -> reader.number();
            case SMALL_NUMBER -> reader.smallNumber();
            case TEXT -> reader.text();
            case ABSOLUTE -> reader.absolute(new Conversion.Absolute());
            case PROTOBUF -> reader.absolute(new Conversion.Protobuf());
            case LOCAL_DATE_TIME -> reader.local(true);
            case LOCAL_DATE -> reader.local(false);
        };
    }

    private Conversion.EpochNumber number() throws Rejection {
        attributes.forbid("an epoch number has no zone and is never shifted", "zone");
        return new Conversion.EpochNumber(attributes.constant("unit", TimeUnit.class), attributes.flag("checkUnit"));
    }

    private Conversion smallNumber() throws Rejection {
        Conversion.EpochNumber number = number();
        if (number.checkUnit() && number.unit().toSeconds(1) == 0) {
            throw attributes.reject(
                    "unit", Problem.INT_TOO_SMALL, number.unit().name().toLowerCase(Locale.ROOT));
        }
        return number;
    }

    private Conversion absolute(Conversion conversion) throws Rejection {
        forbidUnit();
        attributes.forbid(typeWithArticle() + " is an instant already and is never shifted", "zone");
        return conversion;
    }

    private Conversion local(boolean hasTimeOfDay) throws Rejection {
        forbidUnit();
        ZoneId zone = Zones.read(attributes);
        if (zone == null) {
            throw site.reject(Problem.ZONE_NEEDED, Names.capitalise(typeWithArticle()));
        }
        return new Conversion.Local(zone.getId(), hasTimeOfDay);
    }

    private void forbidUnit() throws Rejection {
        attributes.forbid(typeWithArticle() + " has no unit", "unit", "checkUnit");
    }

    private Conversion text() throws Rejection {
        String pattern = attributes.optionalText("pattern");
        if (pattern == null) {
            attributes.forbid("it is for the names in a pattern, and there is no pattern", "locale");
        }
        if (attributes.has("unit")) {
            if (pattern != null) {
                throw attributes.reject("unit", Problem.UNIT_AND_PATTERN);
            }
            return new Conversion.EpochText(number());
        }
        attributes.forbid("the text is a date unless unit says that it is a number", "checkUnit");
        ZoneId zone = Zones.read(attributes);
        String zoneId = zone == null ? null : zone.getId();
        if (pattern == null) {
            return new Conversion.IsoText(zoneId);
        }
        Locale locale = locale();
        PatternCheck.check(pattern, locale, zone, attributes);
        return new Conversion.PatternText(pattern, locale.toLanguageTag(), zoneId);
    }

    private Locale locale() throws Rejection {
        String tag = attributes.text("locale");
        if (attributes.isDefault("locale")) {
            return Locale.forLanguageTag(tag);
        }
        Locale locale = Locale.forLanguageTag(tag.strip());
        boolean known = !locale.getLanguage().isEmpty()
                && locale.toLanguageTag().equalsIgnoreCase(tag.strip())
                && Arrays.stream(Locale.getAvailableLocales())
                        .anyMatch(other -> other.getLanguage().equals(locale.getLanguage()));
        if (!known) {
            throw attributes.reject("locale", Problem.LOCALE, Attributes.show("locale", tag));
        }
        return locale;
    }

    private String typeWithArticle() {
        String name = MemberType.nameOf(MemberType.declaredBy(site));
        String simple = name.contains(".") ? name.substring(name.lastIndexOf('.') + 1) : "value of this type";
        return ("AEIOU".indexOf(simple.charAt(0)) >= 0 ? "an " : "a ") + simple;
    }
}
