package dev.tidemark;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.util.concurrent.TimeUnit;

/**
 * Says where a record's time is and how late it may be. The compiler checks the claim and generates a class whose
 * {@code strategy()} is a Flink {@code WatermarkStrategy}.
 *
 * <p>On a field, record component or method without parameters, it generates {@code <Type>EventTime}. So it does on a
 * type, with a {@link #path} to a nested time, or with {@link #of} for a class from elsewhere. On a static method with
 * one parameter, it generates {@code <Owner>_<Method>EventTime} for the parameter's type, such as a tuple or a line.
 *
 * <p>On a sealed type with no path, it generates one strategy over the subtypes. The type has the attributes of the stream, such as
 * {@link #maxLag}, and each subtype's annotated member has those that say what its value means.
 *
 * <p>Durations take Flink's spellings ({@code "10s"}, {@code "500 ms"}, {@code "2 min"}) or ISO-8601's
 * ({@code "PT10S"}). An attribute that cannot apply to the member is a compile error.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.FIELD, ElementType.METHOD, ElementType.TYPE})
@Repeatable(EventTime.List.class)
public @interface EventTime {
    /**
     * On a type, the fields or getters that lead to its time, such as {@code "header.ts"}. A null on the way, or an
     * unset Protobuf field, makes the record invalid.
     */
    String path() default "";

    /**
     * On any type, the class that the strategy is for. It is generated in the annotated type's package. With no
     * {@link #path}, that class's own annotation is read, also from a jar. The attributes of the stream that are
     * written here, such as {@link #maxLag}, override it.
     */
    Class<?> of() default void.class;

    /** The simple name of the generated class. */
    String name() default "";

    /**
     * The unit of an epoch number. Written on a text member, it says that the text is such a number. Of several, each
     * number takes the one that makes it a date from 2001-09-09 to 2100.
     */
    TimeUnit[] unit() default TimeUnit.MILLISECONDS;

    /**
     * The {@link java.time.format.DateTimeFormatter} pattern of a text member, or of the digits of a whole number. The
     * default for text is ISO-8601. There may be several, with {@code "ISO8601"}, {@code "UNIX"} (seconds),
     * {@code "UNIX_MS"}, {@code "UNIX_US"} and {@code "UNIX_NS"} among them.
     */
    String[] pattern() default {};

    /**
     * Whether a pattern with no year takes the one nearest the source's timestamp; or with none, the latest that is not
     * over a month beyond the clock.
     */
    boolean inferYear() default false;

    /** Whether a number counts the wall-clock time of {@link #zone} as if that were UTC, as Debezium's does. */
    boolean localEpoch() default false;

    /** The zone of values that carry none, such as {@code "Asia/Shanghai"}. The JVM's zone is never used. */
    String zone() default "";

    /** The language tag for month and day names in {@link #pattern}. The JVM's locale is never used. */
    String locale() default "en";

    /** How far out of order records may be. Zero means that times ascend. */
    String maxLag() default "0s";

    /** When watermarks are emitted. */
    Watermarks watermarks() default Watermarks.PERIODIC;

    /** How long a split may be silent before it stops holding back the others. The default is for ever. */
    String idleness() default "";

    /**
     * How long a split must be silent before its time moves on by itself, at the speed of the silence. The default is
     * never. After an outage that lasts longer than this, the records that it held up may be late.
     */
    String advanceWhenQuiet() default "";

    /**
     * How far beyond the machine's clock a time may be and still move the watermark. The default is a minute. Raise it
     * for a feed that is meant to be ahead. {@code "off"} removes the whole outlier guard, and gives exactly Flink's
     * watermarks.
     *
     * <p>For punctuated watermarks, markers and Flink 1's extractors, the default is 15 minutes.
     */
    String maxAhead() default "";

    /** What to do about a record that is further behind than {@link #maxLag}. */
    OnLate onLate() default OnLate.LOG;

    /** What to do about a record whose time cannot be read. */
    OnInvalid onInvalid() default OnInvalid.FAIL;

    /** Whether to refuse numbers that look like today's dates in another unit. Turn it off for relative times. */
    boolean checkUnit() default true;

    /** What the compiler makes of several {@code @EventTime} on one type. */
    @Documented
    @Retention(RetentionPolicy.CLASS)
    @Target(ElementType.TYPE)
    @interface List {
        EventTime[] value();
    }
}
