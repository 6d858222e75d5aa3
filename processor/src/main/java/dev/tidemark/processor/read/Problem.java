package dev.tidemark.processor.read;

import java.util.Locale;

/**
 * The catalogue of compile errors, besides those in an attribute's value, which the runtime's {@code ValueProblem} has.
 * Each has an entry under its tag in docs/errors.md. It uses nothing of the runtime, whose version may be the problem.
 */
public enum Problem {
    // Where the annotation stands.
    TWO_TIMES(
            "TwoTimes",
            "%s already has its time in %s. Keep one @EventTime, and declare the other with of = %1$s.class, a path"
                    + " and a name."),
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
    PRIVATE("Private", "%s is out of reach of the class that is generated in this package. %s"),
    NO_GETTER("NoGetter", "%s is %s and has no getter. Add %s(), or make the field %s.%s"),
    HIDDEN_FIELD("HiddenField", "%s is hidden by a field of the same name in %s. Annotate that one, or rename it."),
    NOT_ON_TYPE("NotOnType", "%s goes on a class, not on a member. %s"),
    LOCAL_CLASS(
            "LocalClass",
            "Generated code cannot name a local or anonymous class. Make it a top-level or nested class."),
    NAME_CLASH(
            "NameClash",
            "%s cannot be generated, because another class has that name. Choose another with name = \"...\", or delete"
                    + " that class if an earlier build left it among the sources."),
    NOT_A_NAME("NotAName", "name = %s is not the simple name of a Java class. Write one such as \"OrderTime\"."),

    // Paths.
    PATH_NEEDED("PathNeeded", "%s has no @EventTime of its own. Say where its time is, with %s."),
    PATH_SYNTAX("PathSyntax", "path = %s has an empty step. Write members with dots between them: \"header.ts\"."),
    NO_SUCH_STEP("NoSuchStep", "%s has no field or getter %s. %s"),
    TIME_IS_INSIDE("TimeIsInside", "%s is %s, which is not a time. %s."),
    PATH_TOO_LONG("PathTooLong", "%s is %s, which has no member %s. If that value is the time, write %s."),
    PATH_CONTAINER(
            "PathContainer",
            "%s is %s, and a path can only follow fields and getters. Annotate a static method that takes the %s and"
                    + " returns its time."),

    NOT_SEALED(
            "NotSealed",
            "%s does not say where its time is. Set %s, or annotate the member instead. Only a sealed type can leave"
                    + " that to its subtypes."),
    SUBTYPE_WITHOUT_TIME(
            "SubtypeWithoutTime", "%s is a %s but has no time. Annotate the member that holds it with @EventTime."),
    SUBTYPE_CONFLICT(
            "SubtypeConflict",
            "%s of %s differs from that of %s, and one stream can have only one. Remove it here, and set it on %3$s."),

    // Kotlin, whose users cannot follow advice in Java's words.
    KOTLIN_PROPERTY(
            "KotlinProperty",
            "Java cannot call the getter of %s. If the property is internal, or its type is a value class, add"
                    + " @get:JvmName(\"%s\") to it. If it is private, make it public."),
    KOTLIN_FUNCTION(
            "KotlinFunction",
            "%s must be a member function with no parameters, or take the record as its one parameter. Then it must be"
                    + " top-level, or have @JvmStatic in an object or a companion."),
    KOTLIN_SEALED(
            "KotlinSealed",
            "kapt does not show the subtypes of %s, even if it is sealed. Give it an abstract property for the time,"
                    + " and annotate that instead: @get:EventTime val time: Instant."),

    // The member's type.
    UNSUPPORTED_TYPE(
            "UnsupportedType",
            "%s cannot hold a time. Supported are %s. For anything else, annotate a method that returns one of these."),
    FLOAT("Float", "A float is minutes off at today's dates. Use long or double."),
    INT_TOO_SMALL(
            "IntTooSmall",
            "An int cannot hold epoch %s. Set unit = SECONDS, or checkUnit = false if the time is relative."),

    // Attributes.
    UNIT_AND_PATTERN(
            "UnitAndPattern",
            "unit says that the value is an epoch number, and pattern that it is a date. It is one or the other: remove"
                    + " one. If both occur, list \"UNIX\" or \"UNIX_MS\" among the patterns."),
    ZONE_ON_NUMBER(
            "ZoneOnNumber",
            "An epoch number has no zone and is never shifted. Remove zone. Only if the producer counts local time as"
                    + " if it were UTC, as Debezium does for a DATETIME column, set localEpoch = true. Do not set it"
                    + " for a true epoch, such as System.currentTimeMillis(): it would shift every time."),

    // The build.
    FLINK_MISSING(
            "FlinkMissing",
            "Flink is not on the class path, and the generated class needs it. Add"
                    + " org.apache.flink:flink-streaming-java, with scope provided. A module that only holds the"
                    + " classes needs no processor: remove that, and write @EventTime(of = ...) in the job."),
    NOT_WATCHED(
            "NotWatched",
            "%s is a private field in another module, so Gradle would not rebuild this one when its annotation"
                    + " changes. List that module under annotationProcessor too, or move the annotation to the getter."),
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
