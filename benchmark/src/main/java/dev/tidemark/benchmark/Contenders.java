package dev.tidemark.benchmark;

import static java.util.Objects.requireNonNull;

import com.ethlo.time.ITU;
import com.ethlo.time.MutableDateTimeBuffer;
import dev.tidemark.EventTimeStrategy;
import dev.tidemark.OnInvalid;
import java.text.ParsePosition;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TimeZone;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.time.FastDateFormat;
import org.apache.flink.api.common.eventtime.SerializableTimestampAssigner;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.joda.time.DateTimeZone;
import org.joda.time.format.DateTimeFormat;

/** The ways to do each kind of work, by name. Every formatter and buffer is made once and reused. */
final class Contenders {
    static final String TIDEMARK = "Tidemark";

    private Contenders() {}

    static Map<String, LongSupplier> seconds(Instant end, boolean inOneLoop) {
        Pass<Events.Seconds> ours = new Pass<>(Inputs.secondsUntil(end), Events_SecondsEventTime.strategy());
        Pass<Events.Seconds> theirs =
                Pass.withLambda(Inputs.secondsUntil(end), (event, previous) -> event.time() * 1000);
        return inOneLoop
                ? Map.of(TIDEMARK, ours::assignAndGenerateAll, "lambda", theirs::assignAndGenerateAll)
                : Map.of(TIDEMARK, ours::assignAndGenerate, "lambda", theirs::assignAndGenerate);
    }

    /** The same times, three steps into the record. */
    static Map<String, LongSupplier> nested() {
        Supplier<Stream<Events.Nested>> events =
                () -> Inputs.secondsUntil(Inputs.LONG_AGO).map(time -> new Events.Nested(new Events.Envelope(time)));
        return Map.of(
                TIDEMARK,
                new Pass<>(events.get(), Events_NestedEventTime.strategy())::assignAndGenerate,
                "lambda",
                Pass.withLambda(
                        events.get(),
                        (event, previous) -> event.envelope().header().time() * 1000)::assignAndGenerate);
    }

    /** A share of the times is off by between so many seconds. */
    static Map<String, LongSupplier> dirty(Instant end, double share, long least, long most) {
        Supplier<Stream<Events.Seconds>> events = () -> Inputs.spoilt(Inputs.secondsUntil(end), share, least, most);
        return Map.of(
                TIDEMARK,
                new Pass<>(events.get(), Events_SecondsEventTime.strategy())::assignAndGenerateAll,
                "lambda",
                Pass.withLambda(events.get(), (event, previous) -> event.time() * 1000)::assignAndGenerateAll);
    }

    static Map<String, LongSupplier> oneWord() {
        SerializableTimestampAssigner<Events.Seconds> lambda = (event, previous) -> event.time() * 1000;
        WatermarkStrategy<Events.Seconds> changed = EventTimeStrategy.<Events.Seconds>forBoundedOutOfOrderness(
                        Duration.ofSeconds(10))
                .withTimestampAssigner(lambda);
        return Map.of(
                TIDEMARK,
                new Pass<>(Inputs.secondsUntil(Inputs.LONG_AGO), changed)::assignAndGenerate,
                "lambda",
                Pass.withLambda(Inputs.secondsUntil(Inputs.LONG_AGO), lambda)::assignAndGenerate);
    }

    /** Each record is a jump. */
    static Map<String, LongSupplier> sparse() {
        return Map.of(
                TIDEMARK,
                new Pass<>(Inputs.hourly(), Events_SecondsEventTime.strategy())::assignAndGenerateWithTicks,
                "lambda",
                Pass.withLambda(Inputs.hourly(), (event, previous) -> event.time() * 1000)::assignAndGenerateWithTicks);
    }

    static Map<String, LongSupplier> iso(Supplier<Stream<String>> texts) {
        Supplier<Stream<Events.Iso>> events = () -> texts.get().map(Events.Iso::new);
        MutableDateTimeBuffer buffer = new MutableDateTimeBuffer();
        char[] chars = new char[64];
        return Map.of(
                TIDEMARK,
                new Pass<>(events.get(), Events_IsoEventTime.strategy())::assign,
                "Instant.parse",
                lambda(events, (event, previous) -> Instant.parse(event.time()).toEpochMilli()),
                "ITU parseLenient",
                lambda(
                        events,
                        (event, previous) ->
                                ITU.parseLenient(event.time()).toInstant().toEpochMilli()),
                "ITU buffer",
                lambda(events, (event, previous) -> {
                    String text = event.time();
                    text.getChars(0, text.length(), chars, 0);
                    ITU.parseLenient(chars, 0, text.length(), buffer);
                    return buffer.toEpochMilli();
                }));
    }

    static Map<String, LongSupplier> localText() {
        return pattern(
                Events.LOCAL_PATTERN,
                Events.LocalText::new,
                Events.LocalText::time,
                Events_LocalTextEventTime.strategy());
    }

    static Map<String, LongSupplier> logText() {
        return pattern(
                Events.LOG_PATTERN, Events.LogText::new, Events.LogText::time, Events_LogTextEventTime.strategy());
    }

    @SuppressWarnings("JavaUtilDate") // FastDateFormat returns one.
    private static <T> Map<String, LongSupplier> pattern(
            String pattern, Function<String, T> wrap, Function<T, String> time, WatermarkStrategy<T> strategy) {
        Supplier<Stream<T>> events = () -> Inputs.formatted(pattern).map(wrap);
        ToLongFunction<String> jdk = formatter(pattern);
        org.joda.time.format.DateTimeFormatter joda =
                DateTimeFormat.forPattern(pattern).withLocale(Locale.ENGLISH).withZone(DateTimeZone.forID(Events.ZONE));
        FastDateFormat commons =
                FastDateFormat.getInstance(pattern, TimeZone.getTimeZone(Inputs.NEW_YORK), Locale.ENGLISH);
        return Map.of(
                TIDEMARK,
                new Pass<>(events.get(), strategy)::assign,
                "DateTimeFormatter",
                lambda(events, (event, previous) -> jdk.applyAsLong(time.apply(event))),
                "Joda",
                lambda(events, (event, previous) -> joda.parseMillis(time.apply(event))),
                "FastDateFormat",
                lambda(
                        events,
                        (event, previous) -> commons.parse(time.apply(event), new ParsePosition(0))
                                .getTime()));
    }

    static ToLongFunction<String> formatter(String pattern) {
        DateTimeFormatter formatter = DateTimeFormatter.ofPattern(pattern, Locale.ENGLISH);
        if (pattern.contains("z") || pattern.contains("V")) {
            return text -> ZonedDateTime.parse(text, formatter).toInstant().toEpochMilli();
        }
        return pattern.endsWith("Z") || pattern.endsWith("X")
                ? text -> OffsetDateTime.parse(text, formatter).toInstant().toEpochMilli()
                : text -> LocalDateTime.parse(text, formatter)
                        .atZone(Inputs.NEW_YORK)
                        .toInstant()
                        .toEpochMilli();
    }

    static Map<String, LongSupplier> local(boolean sorted) {
        Supplier<Stream<Events.Local>> events = () -> (sorted ? Inputs.times().sorted() : Inputs.times())
                .map(time -> new Events.Local(time.toLocalDateTime()));
        return Map.of(
                TIDEMARK,
                new Pass<>(events.get(), Events_LocalEventTime.strategy())::assign,
                "atZone",
                lambda(
                        events,
                        (event, previous) ->
                                event.time().atZone(Inputs.NEW_YORK).toInstant().toEpochMilli()));
    }

    /** Text with no fixed layout. The formatter gets it without the suffix. */
    static <T> Map<String, LongSupplier> scanned(
            String pattern, String suffix, Function<String, T> wrap, WatermarkStrategy<T> strategy) {
        ToLongFunction<String> jdk = formatter(pattern);
        return Map.of(
                TIDEMARK,
                new Pass<>(Inputs.formatted(pattern).map(text -> wrap.apply(text + suffix)), strategy)::assign,
                "DateTimeFormatter",
                lambda(() -> Inputs.formatted(pattern), (text, previous) -> jdk.applyAsLong(text)));
    }

    /** Every text is in the wrong format, and each contender falls back on the record timestamp. */
    static Map<String, LongSupplier> invalid() {
        Supplier<Stream<Events.LocalText>> events =
                () -> Inputs.formatted("MM/dd/yyyy HH:mm:ss").map(Events.LocalText::new);
        ToLongFunction<String> jdk = formatter(Events.LOCAL_PATTERN);
        return Map.of(
                TIDEMARK,
                new Pass<>(
                        events.get(),
                        Events_LocalTextEventTime.strategy().withOnInvalid(OnInvalid.USE_RECORD_TIMESTAMP))::assign,
                "DateTimeFormatter and catch",
                lambda(events, (event, previous) -> {
                    try {
                        return jdk.applyAsLong(event.time());
                    } catch (DateTimeParseException e) {
                        return previous;
                    }
                }));
    }

    /** Four types take turns in one JVM, so the JIT cannot specialise shared code for any. */
    static Map<String, LongSupplier> fourTypes() {
        List<Map<String, LongSupplier>> kinds = List.of(iso(Inputs::uniformIso), localText(), logText(), local(false));
        List<String> usual = List.of("Instant.parse", "DateTimeFormatter", "DateTimeFormatter", "atZone");
        return Map.of(
                TIDEMARK,
                inTurn(kinds.stream()
                        .map(kind -> requireNonNull(kind.get(TIDEMARK)))
                        .toList()),
                "java.time",
                inTurn(IntStream.range(0, 4)
                        .mapToObj(i -> requireNonNull(kinds.get(i).get(usual.get(i))))
                        .toList()));
    }

    private static LongSupplier inTurn(List<LongSupplier> four) {
        int[] turn = {0};
        return () -> four.get(turn[0]++ & 3).getAsLong();
    }

    private static <T> LongSupplier lambda(Supplier<Stream<T>> events, SerializableTimestampAssigner<T> lambda) {
        return Pass.withLambda(events.get(), lambda)::assign;
    }
}
