package dev.tidemark;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.util.concurrent.TimeUnit;

/**
 * Says where a record's time is and how late it may be. The compiler checks the claim and generates a class whose
 * {@code strategy()} is a Flink {@code WatermarkStrategy}.
 *
 * <p>On a field, record component or method without parameters, it generates {@code <Type>EventTime}. On a static
 * method with one parameter, it generates {@code <Owner>_<Method>EventTime} for the parameter's type, which serves
 * types that cannot be annotated.
 *
 * <p>On a sealed type, it generates one strategy over the subtypes. The type has the attributes of the stream, such as
 * {@link #maxLag}, and each subtype's annotated member has those that say what its value means.
 *
 * <p>Durations take Flink's spellings ({@code "10s"}, {@code "500 ms"}, {@code "2 min"}) or ISO-8601's
 * ({@code "PT10S"}). An attribute that cannot apply to the member is a compile error.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.FIELD, ElementType.METHOD, ElementType.TYPE})
public @interface EventTime {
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
     * never. A record that is held up this much longer than the one before it may be late.
     */
    String advanceWhenQuiet() default "";

    /**
     * How far beyond the machine's clock a time may be and still move the watermark. The default is a minute. Raise it
     * for a feed that is meant to be ahead. {@code "off"} removes the whole outlier guard, and gives exactly Flink's
     * watermarks.
     *
     * <p>For punctuated watermarks, markers and Flink 1's extractors, the default is 15 minutes. {@link Triage} sets a
     * record aside once it is a further day beyond that.
     */
    String maxAhead() default "";

    /** What to do about a record that is further behind than {@link #maxLag}. */
    OnLate onLate() default OnLate.LOG;

    /** What to do about a record whose time cannot be read. */
    OnInvalid onInvalid() default OnInvalid.FAIL;

    /** Whether to refuse numbers that look like today's dates in another unit. Turn it off for relative times. */
    boolean checkUnit() default true;
}
