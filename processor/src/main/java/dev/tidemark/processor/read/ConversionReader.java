package dev.tidemark.processor.read;

import dev.tidemark.internal.check.Checks;
import dev.tidemark.internal.check.ValueConverter;
import dev.tidemark.internal.check.ValueProblem;
import dev.tidemark.processor.model.Conversion;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import javax.lang.model.type.TypeMirror;

/** Reads the attributes that say what a value means, and refuses those that do not fit the member's type. */
final class ConversionReader {
    static final String[] ATTRIBUTES = {"unit", "checkUnit", "localEpoch", "pattern", "inferYear", "locale", "zone"};

    private final Attributes attributes;
    private final TypeMirror valueType;
    private final int javaRelease;

    private ConversionReader(Site site, TypeMirror valueType, int javaRelease) {
        this.attributes = new Attributes(site);
        this.valueType = valueType;
        this.javaRelease = javaRelease;
    }

    /** The value's type must be one that can hold a time. */
    static Conversion read(Site site, TypeMirror valueType, Scope scope, int javaRelease) throws Rejection {
        ConversionReader reader = new ConversionReader(site, valueType, javaRelease);
        MemberType type = MemberType.of(valueType, scope).orElseThrow();
        return switch (type) {
            case WHOLE_NUMBER, SMALL_NUMBER -> reader.hasPattern() ? reader.formatted(true) : reader.number(type);
            case NUMBER -> reader.number(type);
            case TEXT ->
                reader.hasPattern() || !reader.attributes.has("unit") ? reader.formatted(false) : reader.number(type);
            case ABSOLUTE -> reader.absolute(new Conversion.Absolute());
            case JODA -> reader.absolute(new Conversion.Joda());
            case PROTOBUF -> reader.absolute(new Conversion.Protobuf());
            case LOCAL -> reader.local();
        };
    }

    private boolean hasPattern() throws Rejection {
        return !attributes.texts("pattern").isEmpty();
    }

    private void forbidPattern() throws Rejection {
        attributes.forbid("it applies to text and to whole numbers only", "pattern");
        attributes.forbid("it is for a pattern, and there is no pattern", "locale", "inferYear");
    }

    private Conversion number(MemberType type) throws Rejection {
        forbidPattern();
        List<TimeUnit> units = attributes.constants("unit", TimeUnit.class);
        if (units.isEmpty()) {
            throw attributes.reject(ValueProblem.NO_EFFECT.in("unit", "unit = {}", "it names no unit"));
        }
        if (units.size() > 1) {
            attributes.forbid("the size of each number has to choose between the units", "checkUnit");
        }
        boolean checkUnit = attributes.flag("checkUnit");
        for (TimeUnit unit : units) {
            if (type == MemberType.SMALL_NUMBER && checkUnit && unit.toSeconds(1) == 0) {
                throw attributes.reject(
                        "unit", Problem.INT_TOO_SMALL, unit.name().toLowerCase(Locale.ROOT));
            }
        }
        ZoneId zone = attributes.zone();
        if (attributes.flag("localEpoch") != (zone != null)) {
            throw zone == null
                    ? attributes.reject(ValueProblem.ZONE_NEEDED.in("localEpoch", "A localEpoch number"))
                    : attributes.reject("zone", Problem.ZONE_ON_NUMBER);
        }
        return new Conversion.Epoch(units, checkUnit, zone == null ? null : zone.getId());
    }

    private Conversion absolute(Conversion conversion) throws Rejection {
        forbidNumberAndPattern();
        attributes.forbid(typeWithArticle() + " is an instant already and is never shifted", "zone");
        return conversion;
    }

    private Conversion local() throws Rejection {
        forbidNumberAndPattern();
        ZoneId zone = attributes.zone();
        if (zone == null) {
            throw attributes.reject(ValueProblem.ZONE_NEEDED.in("zone", Names.capitalise(typeWithArticle())));
        }
        return new Conversion.Local(zone.getId());
    }

    private void forbidNumberAndPattern() throws Rejection {
        forbidPattern();
        attributes.forbid(typeWithArticle() + " has no unit", "unit", "checkUnit", "localEpoch");
    }

    private Conversion formatted(boolean isDigits) throws Rejection {
        if (attributes.has("unit")) {
            throw attributes.reject("unit", Problem.UNIT_AND_PATTERN);
        }
        attributes.forbid("the value is a date unless unit says that it is a number", "checkUnit", "localEpoch");
        if (!hasPattern()) {
            forbidPattern();
        }
        ZoneId zone = attributes.zone();
        Locale locale = Checks.locale(attributes.text("locale")).orElseThrow(attributes::reject);
        List<String> patterns = Checks.patterns(
                        hasPattern() ? attributes.texts("pattern") : List.of(ValueConverter.ISO))
                .zone(zone)
                .locale(attributes.has("locale") ? locale : null)
                .inferYear(attributes.flag("inferYear"))
                .onNumber(isDigits)
                .javaRelease(javaRelease)
                .check()
                .orElseThrow(attributes::reject);
        return new Conversion.Formatted(patterns, locale.toLanguageTag(), zone == null ? null : zone.getId(), isDigits);
    }

    private String typeWithArticle() {
        return MemberType.withArticle(valueType);
    }
}
