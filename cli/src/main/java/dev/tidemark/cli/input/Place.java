package dev.tidemark.cli.input;

import java.util.List;

/** Where a field is within a record, for a declaration that has to get at it. */
public sealed interface Place {
    /** A column, or a member of nested objects. */
    record Member(List<String> path) implements Place {}

    /** A member of the JSON that another field holds as text. */
    record InJsonText(Place text, List<String> path) implements Place {}

    /** A date and a time of day, with a space to be put between them. */
    record Joined(Place date, Place time) implements Place {}

    /** A part of a line, or a column that has no name. */
    record Unnamed() implements Place {}
}
