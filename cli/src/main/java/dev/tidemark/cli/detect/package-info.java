/** Finds, from the start of a dump, its format, its time field and what that field's values mean. */
@NullMarked
package dev.tidemark.cli.detect;

import org.jspecify.annotations.NullMarked;
