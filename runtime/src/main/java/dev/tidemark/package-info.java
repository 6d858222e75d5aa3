/**
 * Everything that users of Tidemark type. Start at {@link dev.tidemark.EventTime}.
 *
 * <p>Nothing is null unless it is marked {@code Nullable}. JSpecify's {@code NullMarked} cannot say so here, because it
 * does not compile cleanly for Java 8.
 *
 * <p>The {@code internal} packages below this one serve generated code, and may change in any release.
 */
package dev.tidemark;
