package dev.tidemark.internal.flink;

import static java.util.Objects.requireNonNull;
import static org.apache.flink.util.Preconditions.checkArgument;

import dev.tidemark.EventTimeStrategy;
import dev.tidemark.OnInvalid;
import dev.tidemark.OnLate;
import dev.tidemark.Watermarks;
import dev.tidemark.convert.TimeReader;
import dev.tidemark.internal.report.ReadObserver;
import dev.tidemark.internal.watermark.GuardRule;
import dev.tidemark.internal.watermark.Idleness;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.apache.flink.api.common.eventtime.NoWatermarksGenerator;
import org.apache.flink.api.common.eventtime.TimestampAssigner;
import org.apache.flink.api.common.eventtime.TimestampAssignerSupplier;
import org.apache.flink.api.common.eventtime.WatermarkAlignmentParams;
import org.apache.flink.api.common.eventtime.WatermarkGenerator;
import org.apache.flink.api.common.eventtime.WatermarkGeneratorSupplier;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.jspecify.annotations.Nullable;

/** The one implementation of {@link EventTimeStrategy}. */
public final class GuardedStrategy<T> implements EventTimeStrategy<T> {
    private static final long serialVersionUID = 1L;
    private static final Duration LONGEST = Duration.ofMillis(Long.MAX_VALUE);

    private final Settings<T> settings;

    /** A strategy with the annotation's defaults. */
    public GuardedStrategy(TimeReader<? super T> reader) {
        this(new Settings<>(reader));
    }

    private GuardedStrategy(Settings<T> settings) {
        this.settings = settings;
    }

    /** Opens a strategy up to the rest of Tidemark. */
    public static <T> GuardedStrategy<T> from(EventTimeStrategy<T> strategy) {
        checkArgument(
                requireNonNull(strategy, "strategy") instanceof GuardedStrategy,
                "The strategy must come from a generated class or from a factory of EventTimeStrategy.");
        return (GuardedStrategy<T>) strategy;
    }

    @Override
    public TimestampAssigner<T> createTimestampAssigner(TimestampAssignerSupplier.@Nullable Context context) {
        // Flink's own strategies ignore the context, so people's unit tests pass null for it.
        return createAssigner(Subtask.of(context == null ? null : context.getMetricGroup()), false);
    }

    TimestampAssigner<T> createAssigner(Subtask subtask, boolean triaged) {
        CheckedAssigner<T> assigner = new CheckedAssigner<>(settings, settings.reporter(subtask), triaged);
        subtask.setAssigner(assigner);
        return assigner;
    }

    /** An assigner that gives invalid records {@link TimestampAssigner#NO_TIMESTAMP} instead of failing. */
    public TimestampAssigner<T> createTriagingAssigner(ReadObserver observer) {
        return new CheckedAssigner<>(settings, observer, true);
    }

    @Override
    public WatermarkGenerator<T> createWatermarkGenerator(WatermarkGeneratorSupplier.@Nullable Context context) {
        if (settings.watermarks == Watermarks.NONE) {
            return settings.idlenessMillis == Idleness.NEVER
                    ? new NoWatermarksGenerator<>()
                    : WatermarkStrategy.<T>noWatermarks()
                            .withIdleness(Duration.ofMillis(settings.idlenessMillis))
                            .createWatermarkGenerator(context);
        }
        Subtask subtask = Subtask.of(context == null ? null : context.getMetricGroup());
        return settings.watermarks == Watermarks.PUNCTUATED
                ? new PunctuatedWatermarks<>(settings, subtask, activityClock(context))
                : new PeriodicWatermarks<>(settings, subtask, activityClock(context));
    }

    /** Flink's clock that stops under backpressure, or where it has none, the machine's. */
    private LongSupplier activityClock(WatermarkGeneratorSupplier.@Nullable Context context) {
        try {
            return context == null ? settings.clock::uptimeMillis : context.getInputActivityClock()::relativeTimeMillis;
        } catch (NoSuchMethodError | NoClassDefFoundError e) {
            return settings.clock::uptimeMillis;
        }
    }

    @Override
    public WatermarkAlignmentParams getAlignmentParameters() {
        return settings.alignment;
    }

    @Override
    public GuardedStrategy<T> withMaxLag(Duration maxLag) {
        long millis = toMillis(maxLag, "maxLag");
        return with(copy -> copy.maxLagMillis = millis);
    }

    @Override
    public GuardedStrategy<T> withMaxAhead(Duration maxAhead) {
        long millis = toMillis(maxAhead, "maxAhead");
        checkArgument(millis > 0, "maxAhead must be at least 1 ms. To turn the guard off, call withoutOutlierGuard().");
        return with(copy -> copy.maxAheadMillis = millis);
    }

    @Override
    public GuardedStrategy<T> withoutOutlierGuard() {
        return with(copy -> copy.maxAheadMillis = Settings.GUARD_OFF);
    }

    @Override
    public GuardedStrategy<T> withWatermarks(Watermarks watermarks) {
        return with(copy -> {
            copy.watermarks = requireNonNull(watermarks, "watermarks");
            copy.markers = watermarks == Watermarks.PUNCTUATED ? copy.markers : null;
        });
    }

    @Override
    public GuardedStrategy<T> withOnLate(OnLate onLate) {
        return with(copy -> copy.onLate = requireNonNull(onLate, "onLate"));
    }

    @Override
    public GuardedStrategy<T> withOnInvalid(OnInvalid onInvalid) {
        return with(copy -> copy.onInvalid = requireNonNull(onInvalid, "onInvalid"));
    }

    @Override
    public GuardedStrategy<T> withMarkers(MarkerPredicate<? super T> isMarker) {
        return with(copy -> {
            copy.watermarks = Watermarks.PUNCTUATED;
            copy.markers = requireNonNull(isMarker, "isMarker");
        });
    }

    @Override
    public GuardedStrategy<T> withIdleness(Duration idleTimeout) {
        checkArgument(
                !requireNonNull(idleTimeout, "idleTimeout").isNegative() && !idleTimeout.isZero(),
                "idleTimeout must be greater than zero");
        long millis = idleTimeout.compareTo(LONGEST) < 0 ? Math.max(1, idleTimeout.toMillis()) : Idleness.NEVER;
        return with(copy -> copy.idlenessMillis = millis);
    }

    @Override
    public GuardedStrategy<T> withWatermarkAlignment(String group, Duration maxDrift) {
        return alignedAs(WatermarkStrategy.noWatermarks().withWatermarkAlignment(group, maxDrift));
    }

    @Override
    public GuardedStrategy<T> withWatermarkAlignment(String group, Duration maxDrift, Duration updateInterval) {
        return alignedAs(WatermarkStrategy.noWatermarks().withWatermarkAlignment(group, maxDrift, updateInterval));
    }

    /** Borrows Flink's own checks and defaults. */
    private GuardedStrategy<T> alignedAs(WatermarkStrategy<?> aligned) {
        return with(copy -> copy.alignment = aligned.getAlignmentParameters());
    }

    @Override
    public <E extends T> GuardedStrategy<E> narrow() {
        return new GuardedStrategy<>(settings.<E>copy());
    }

    /** Replaces the machine's clocks. */
    public GuardedStrategy<T> withClock(MachineClock clock) {
        return with(copy -> copy.clock = clock);
    }

    /** Hands late records to {@code handler}, whatever {@code onLate} says. */
    public GuardedStrategy<T> withLateHandler(LateHandler handler) {
        return with(copy -> copy.lateHandler = handler);
    }

    public TimeReader<? super T> reader() {
        return settings.reader;
    }

    public Duration maxLag() {
        return Duration.ofMillis(settings.maxLagMillis);
    }

    public GuardRule guardRule() {
        return settings.guardRule();
    }

    /** Whether this record may move time: with markers, only they do. */
    public boolean movesTime(T event) {
        return settings.markers == null || settings.markers.test(event);
    }

    Settings<T> settings() {
        return settings;
    }

    private GuardedStrategy<T> with(Consumer<Settings<T>> change) {
        Settings<T> copy = settings.copy();
        change.accept(copy);
        return new GuardedStrategy<>(copy);
    }

    private static long toMillis(Duration duration, String name) {
        checkArgument(!requireNonNull(duration, name).isNegative(), "%s cannot be negative, but is %s", name, duration);
        checkArgument(duration.compareTo(LONGEST) <= 0, "%s is too large to count in milliseconds: %s", name, duration);
        return duration.toMillis();
    }
}
