package dev.tidemark.processor.read;

import java.util.Locale;

/** The catalogue of compile errors. Each has an entry under its tag in docs/errors.md. */
public enum Problem {
    // Where the annotation stands.
    TWO_TIMES(
            "TwoTimes",
            "%s already has its time in %s. Keep one @EventTime, and declare the other on a static method that takes"
                    + " a %1$s."),
    STATIC_FIELD("StaticField", "%s is static, so every record would have the same time. Annotate an instance field."),
    PARAMETERS(
            "Parameters",
            "%s must be an instance method with no parameters, or a static method with exactly one: the record."),
    GENERIC_METHOD(
            "GenericMethod",
            "%s has type parameters, which generated code cannot supply. Write wildcards instead, as in Envelope<?>."),
    THROWS(
            "Throws",
            "%s declares %s, which is more than a bad record can cause. Declare Exception or a subclass of it."),
    PRIVATE(
            "Private",
            "%s is out of reach of the class that is generated in this package. Make it package-private or public."),
    NO_GETTER(
            "NoGetter", "%s is private and has no getter. Add %s %s(), or make the field package-private or public.%s"),
    LOCAL_CLASS(
            "LocalClass",
            "Generated code cannot name a local or anonymous class. Make it a top-level or nested class."),
    NAME_CLASH(
            "NameClash",
            "%s cannot be generated, because another class has that name. Rename one of the two, or delete that"
                    + " class if an earlier build left it among the sources."),

    NOT_SEALED(
            "NotSealed",
            "%s is not sealed, so its subtypes are not known. Annotate the member that holds the time, or seal the type."),
    SUBTYPE_WITHOUT_TIME(
            "SubtypeWithoutTime", "%s is a %s but has no time. Annotate the member that holds it with @EventTime."),
    SUBTYPE_CONFLICT(
            "SubtypeConflict",
            "%s of %s differs from that of %s, and one stream can have only one. Remove it here, and set it on %3$s."),

    // The member's type.
    UNSUPPORTED_TYPE(
            "UnsupportedType",
            "%s cannot hold a time. Supported are %s. For anything else, annotate a method that returns one of these."),
    FLOAT("Float", "A float is minutes off at today's dates. Use long or double."),
    INT_TOO_SMALL(
            "IntTooSmall",
            "An int cannot hold epoch %s. Set unit = SECONDS, or checkUnit = false if the time is relative."),

    // Attributes.
    NO_EFFECT("NoEffect", "%s cannot apply here: %s. Remove it."),
    UNIT_AND_PATTERN(
            "UnitAndPattern",
            "unit says that the value is an epoch number, and pattern that it is a date. It is one or the other: remove"
                    + " one. If both occur, list \"UNIX\" or \"UNIX_MS\" among the patterns."),
    DURATION_UNIT("DurationUnit", "%s needs a unit: \"%2$ss\" or \"%2$sms\"."),
    DURATION_SYNTAX(
            "DurationSyntax",
            "%s is not a duration. Write a whole number and a unit (ms, s, min, h or d), as in \"10s\" or \"500"
                    + " ms\", or ISO-8601, as in \"PT10S\"."),
    DURATION_RANGE("DurationRange", "%s is out of range: %s."),
    ZONE_NEEDED(
            "ZoneNeeded",
            "%s has no offset, so it needs zone. Set zone to where the times are written, such as \"UTC\" or"
                    + " \"Asia/Shanghai\"."),
    ZONE_ON_NUMBER(
            "ZoneOnNumber",
            "An epoch number has no zone and is never shifted. Remove zone. Only if the producer counts local time as"
                    + " if it were UTC, as Debezium does for a DATETIME column, set localEpoch = true. Do not set it"
                    + " for a true epoch, such as System.currentTimeMillis(): it would shift every time."),
    ZONE_AMBIGUOUS(
            "ZoneAmbiguous",
            "%s is an abbreviation, and those are ambiguous. Use a region, such as \"Asia/Shanghai\" or"
                    + " \"America/Chicago\"."),
    ZONE_SIGN(
            "ZoneSign",
            "%s is UTC%s, the opposite of what it seems to say. Write the offset that you mean, \"%2$s\" or \"%s\","
                    + " or a region."),
    ZONE_UNKNOWN(
            "ZoneUnknown", "%s is not a zone. The nearest known zone is \"%s\"; an offset is written as \"+08:00\"."),
    ZONE_CONFLICT(
            "ZoneConflict",
            "The pattern's closing text says %s, and zone says %s. Remove zone; or, if the producer writes local"
                    + " times with a false offset, cut that off in a method and annotate the method."),
    LOCALE("Locale", "%s is not a known language tag. Write it as in \"de\" or \"en-GB\"."),
    PATTERN_LETTER("PatternLetter", "%s would misread times: %s. Write %s."),
    PATTERN_WEEKS(
            "PatternWeeks",
            "%s numbers weeks or their days, which countries do differently. Set locale = \"en-GB\" for ISO weeks,"
                    + " or \"en-US\" for weeks from Sunday."),
    PATTERN_UNREADABLE(
            "PatternUnreadable",
            "%s cannot read times: %s. A pattern looks like \"yyyy-MM-dd'T'HH:mm:ss.SSSXXX\", with any words in"
                    + " single quotes."),
    PATTERN_INCOMPLETE(
            "PatternIncomplete",
            "%s cannot always yield an instant: %s. Use a pattern with the whole date, such as \"yyyy-MM-dd"
                    + " HH:mm:ss\"; if the text lacks a part, add that in a method and annotate the method."),

    PATTERN_NO_YEAR(
            "PatternNoYear",
            "%s does not always give a year. Set inferYear = true to take it from the source's timestamp or the clock."),
    PATTERN_NOT_DIGITS(
            "PatternNotDigits",
            "%s is on a number, so it must stand for a fixed count of digits and nothing else, as \"yyyyMMddHHmmss\""
                    + " does. If the value is an epoch number, remove pattern."),
    PATTERNS_DISAGREE(
            "PatternsDisagree",
            "The text %s would be %s under %s, but %s under %s. Remove one of the two, or tell their records apart in"
                    + " a method and annotate the method."),

    // The build.
    FLINK_MISSING(
            "FlinkMissing",
            "Flink is not on the class path, and the generated class needs it. Add"
                    + " org.apache.flink:flink-streaming-java, with scope provided."),
    VERSION_MISMATCH(
            "VersionMismatch", "tidemark-processor is %s, but tidemark-runtime is %s. Give both the same version."),
    LOMBOK_MISSING(
            "LombokMissing",
            "%s should have a getter from Lombok, but has none. Lombok is missing from the processor path: list it"
                    + " in annotationProcessorPaths beside Tidemark."),
    UNRESOLVED(
            "Unresolved",
            "%s cannot be resolved, and no processor generated it. Correct the name or add the dependency."),
    CANNOT_WRITE(
            "CannotWrite", "The generated class could not be written (%s). Check the folder for generated sources."),
    CRASH("Crash", "Tidemark failed on this type, which is a bug in Tidemark. Please report it with this trace:%n%s");

    private final String tag;
    private final String template;

    Problem(String name, String template) {
        this.tag = "Tidemark" + name;
        this.template = template;
    }

    /** The word to search the docs for. */
    public String tag() {
        return tag;
    }

    public String message(Object... arguments) {
        return "[" + tag + "] " + String.format(Locale.ROOT, template, arguments);
    }
}
