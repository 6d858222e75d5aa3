package dev.tidemark.processor.model;

import com.palantir.javapoet.ClassName;

/** How generated code gets the value out of a record. */
public sealed interface Access {
    /** Whether the call declares exceptions. */
    boolean mayThrow();

    record Field(String name) implements Access {
        @Override
        public boolean mayThrow() {
            return false;
        }
    }

    record Getter(String name, boolean mayThrow) implements Access {}

    record StaticMethod(ClassName owner, String name, boolean mayThrow) implements Access {}
}
