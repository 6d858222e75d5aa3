package dev.tidemark.internal.flink;

/** The build fills this in. The processor compares its own copy with the one on the user's class path. */
public final class Version {
    public static final String NUMBER = "${project.version}";

    private Version() {}
}
