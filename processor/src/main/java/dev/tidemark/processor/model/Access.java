package dev.tidemark.processor.model;

import com.palantir.javapoet.ClassName;

/** How generated code reads one member. */
public sealed interface Access {
    String name();

    /** Whether the call declares exceptions. */
    default boolean mayThrow() {
        return false;
    }

    record Field(String name) implements Access {}

    record Getter(String name, boolean mayThrow) implements Access {}

    /** A getter that returns a default if the field is unset. The method {@code isSet} tells. */
    record ProtobufField(String name, String isSet) implements Access {}

    record StaticMethod(ClassName owner, String name, boolean mayThrow) implements Access {}
}
