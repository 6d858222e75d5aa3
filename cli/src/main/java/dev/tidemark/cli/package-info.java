/** The command: its options, and the run from a dump to a declaration and a report. */
@NullMarked
package dev.tidemark.cli;

import org.jspecify.annotations.NullMarked;
