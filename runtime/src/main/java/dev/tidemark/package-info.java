/**
 * Everything that users of Tidemark type. Start at {@link dev.tidemark.EventTime}.
 *
 * <p>The packages below this one serve generated code and may change in any release.
 */
@NullMarked
package dev.tidemark;

import org.jspecify.annotations.NullMarked;
