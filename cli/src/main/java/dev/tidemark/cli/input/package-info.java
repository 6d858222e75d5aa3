/** Turns a dump into lines, and a line into fields. It knows nothing of time. */
@NullMarked
package dev.tidemark.cli.input;

import org.jspecify.annotations.NullMarked;
