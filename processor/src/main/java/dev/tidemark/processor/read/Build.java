package dev.tidemark.processor.read;

import javax.lang.model.element.TypeElement;

/** What the reader needs to know of the build that runs it. */
public interface Build {
    boolean runsLombok();

    /** Whether the build compiles this module again when a private member of that class changes. */
    boolean watchesPrivateMembersOf(TypeElement type);
}
