package dev.tidemark.internal.generated;

/** The build fills this in. Generated code and Tidemark's other jars call internals, so they fit one runtime only. */
public final class Version {
    /** The compiler copies this into each class that names it, so there it is the version of that class's own jar. */
    public static final String NUMBER = "${project.version}";

    private Version() {}

    /** The version of the runtime that has been loaded. */
    public static String ofRuntime() {
        return NUMBER;
    }
}
