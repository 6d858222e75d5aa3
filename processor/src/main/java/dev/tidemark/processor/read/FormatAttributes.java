package dev.tidemark.processor.read;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the checks of zones and patterns need of attributes, which may stand in an annotation or on a command line. */
interface FormatAttributes {
    /** Null for the empty text, which is the same as writing nothing. */
    @Nullable
    String optionalText(String name) throws Rejection;

    /** The empty text is the same as writing nothing. */
    List<String> texts(String name) throws Rejection;

    boolean flag(String name) throws Rejection;

    /** Rejects the first of these attributes that was written. */
    void forbid(String reason, String... names) throws Rejection;

    Rejection reject(String name, Problem problem, Object... arguments);
}
