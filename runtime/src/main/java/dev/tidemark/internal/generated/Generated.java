package dev.tidemark.internal.generated;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a class that Tidemark wrote, so that a later build may replace it and coverage tools skip it. The JDK's own
 * annotation would break modules that do not read {@code java.compiler}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Generated {
    /** The type whose annotation asked for it. An incremental build could not tell otherwise that two ask for one name. */
    String value();
}
