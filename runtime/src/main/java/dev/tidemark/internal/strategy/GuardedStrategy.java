package dev.tidemark.internal.strategy;

import static java.util.Objects.requireNonNull;
import static org.apache.flink.util.Preconditions.checkArgument;

import dev.tidemark.EventTimeStrategy;
import dev.tidemark.OnInvalid;
import dev.tidemark.OnLate;
import dev.tidemark.Watermarks;
import dev.tidemark.internal.compat.Releases;
import dev.tidemark.internal.generator.LateHandler;
import dev.tidemark.internal.observer.OutlierListener;
import dev.tidemark.internal.report.Reporter;
import dev.tidemark.internal.report.Vocabulary;
import java.io.Serializable;
import java.time.Duration;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.apache.flink.api.common.eventtime.RecordTimestampAssigner;
import org.apache.flink.api.common.eventtime.SerializableTimestampAssigner;
import org.apache.flink.api.common.eventtime.TimestampAssigner;
import org.apache.flink.api.common.eventtime.TimestampAssignerSupplier;
import org.apache.flink.api.common.eventtime.WatermarkGenerator;
import org.apache.flink.api.common.eventtime.WatermarkGeneratorSupplier;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.metrics.MetricGroup;
import org.jspecify.annotations.Nullable;

/**
 * The implementation of {@link EventTimeStrategy}. None of its signatures may name a type that some Flink release
 * lacks, because serialization loads them all.
 */
public class GuardedStrategy<T> implements EventTimeStrategy<T> {
    private static final long serialVersionUID = 1L;
    private static final Duration LONGEST = Duration.ofMillis(Long.MAX_VALUE);

    private final Settings<T> settings;

    /** Links a generator to its assigner where Flink's metric group cannot. Each subtask has its own copy. */
    private transient @Nullable SubtaskState lastAssigned;

    /** A strategy with the annotation's defaults. */
    public GuardedStrategy(TimeReader<? super T> reader) {
        this(new Settings<>(reader));
    }

    GuardedStrategy(Settings<T> settings) {
        this.settings = settings;
    }

    private static <T> GuardedStrategy<T> of(Settings<T> settings) {
        return settings.alignment == null ? new GuardedStrategy<>(settings) : new AlignedStrategy<>(settings);
    }

    /** Opens a strategy up to the rest of the runtime. */
    public static <T> GuardedStrategy<T> from(EventTimeStrategy<T> strategy) {
        checkArgument(
                requireNonNull(strategy, "strategy") instanceof GuardedStrategy,
                "The strategy must come from a generated class or from a factory of EventTimeStrategy.");
        return (GuardedStrategy<T>) strategy;
    }

    @Override
    public TimestampAssigner<T> createTimestampAssigner(TimestampAssignerSupplier.@Nullable Context context) {
        if (settings.overrides != null) {
            settings.overrides.log(settings.member());
        }
        AssignerReader<? super T> flinks = settings.isLenient() ? (AssignerReader<? super T>) settings.reader : null;
        if (flinks != null && !flinks.hasAssigner() && settings.emission() == Watermarks.NONE) {
            return new RecordTimestampAssigner<>();
        }
        // Flink's own strategies ignore the context, so people's unit tests pass null for it.
        SubtaskState subtask = SubtaskState.of(context == null ? null : context.getMetricGroup());
        StrategyState state = subtask.forStrategy(settings);
        Reporter reporter = state.reporter(settings);
        SubtaskAssigner<T> assigner = flinks == null
                ? new CheckedAssigner<>(settings.reader.open(context), settings, reporter)
                : new LenientAssigner<>(flinks.open(context), settings, reporter);
        state.onAssignerMade(assigner);
        lastAssigned = subtask;
        return NearFutureAssigner.around(assigner, settings, reporter);
    }

    @Override
    public WatermarkGenerator<T> createWatermarkGenerator(WatermarkGeneratorSupplier.@Nullable Context context) {
        return createGenerator(context, null, null);
    }

    /** For a split whose name may be known, and whose outliers a listener may hear of. */
    WatermarkGenerator<T> createGenerator(
            WatermarkGeneratorSupplier.@Nullable Context context,
            @Nullable String name,
            @Nullable OutlierListener<T> listener) {
        if (settings.emission() == Watermarks.NONE) {
            WatermarkStrategy<T> none = WatermarkStrategy.noWatermarks();
            return (settings.idleness == null ? none : none.withIdleness(settings.idleness))
                    .createWatermarkGenerator(context);
        }
        MetricGroup group = context == null ? null : Releases.metricGroup(context);
        SubtaskState subtask =
                context != null && group == null && lastAssigned != null ? lastAssigned : SubtaskState.of(group);
        return subtask.forStrategy(settings).createGenerator(settings, context, name, listener);
    }

    @Override
    public GuardedStrategy<T> withTimestampAssigner(TimestampAssignerSupplier<T> supplier) {
        requireNonNull(supplier, "timestampAssigner");
        return with(copy -> copy.reader = new AssignerReader<>("The timestamp assigner", supplier, copy.vocabulary));
    }

    @Override
    public GuardedStrategy<T> withTimestampAssigner(SerializableTimestampAssigner<T> assigner) {
        return withTimestampAssigner(TimestampAssignerSupplier.of(requireNonNull(assigner, "timestampAssigner")));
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
        return with(copy -> {
            copy.maxAheadMillis = millis;
            copy.isGuardOff = false;
        });
    }

    @Override
    public GuardedStrategy<T> withAdvanceWhenQuiet(Duration silence) {
        long millis = toMillis(silence, "advanceWhenQuiet");
        checkArgument(millis > 0, "advanceWhenQuiet must be at least 1 ms.");
        return with(copy -> copy.quietMillis = millis);
    }

    @Override
    public GuardedStrategy<T> withoutOutlierGuard() {
        return with(copy -> copy.isGuardOff = true);
    }

    @Override
    public GuardedStrategy<T> withWatermarks(Watermarks watermarks) {
        return with(copy -> copy.watermarks = requireNonNull(watermarks, "watermarks"));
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
    public GuardedStrategy<T> withOverrides(Map<String, String> all, String name) {
        return with(copy -> {
            Overrides.apply(requireNonNull(all, "settings"), requireNonNull(name, "name"), copy);
            copy.vocabulary = Vocabulary.withOverrides(name);
        });
    }

    @Override
    public GuardedStrategy<T> withMarkers(MarkerPredicate<? super T> isMarker) {
        return with(copy -> copy.markers = requireNonNull(isMarker, "isMarker"));
    }

    @Override
    public GuardedStrategy<T> withOrigin(ToOrigin<? super T> toOrigin) {
        return with(copy -> copy.origin = requireNonNull(toOrigin, "toOrigin"));
    }

    @Override
    public GuardedStrategy<T> withIdleness(Duration idleTimeout) {
        checkArgument(
                !requireNonNull(idleTimeout, "idleTimeout").isNegative() && !idleTimeout.isZero(),
                "idleTimeout must be greater than zero");
        return with(copy -> copy.idleness = idleTimeout.compareTo(LONGEST) < 0 ? idleTimeout : LONGEST);
    }

    @Override
    public GuardedStrategy<T> withWatermarkAlignment(String group, Duration maxDrift) {
        return alignedAs(plain -> plain.withWatermarkAlignment(group, maxDrift));
    }

    @Override
    public GuardedStrategy<T> withWatermarkAlignment(String group, Duration maxDrift, Duration updateInterval) {
        return alignedAs(plain -> plain.withWatermarkAlignment(group, maxDrift, updateInterval));
    }

    /** Borrows Flink's own checks and defaults. */
    private GuardedStrategy<T> alignedAs(UnaryOperator<WatermarkStrategy<Object>> align) {
        try {
            Serializable parameters =
                    align.apply(WatermarkStrategy.noWatermarks()).getAlignmentParameters();
            return with(copy -> copy.alignment = parameters);
        } catch (NoSuchMethodError e) {
            throw new UnsupportedOperationException("Watermark alignment needs Flink 1.15 or later.", e);
        }
    }

    @Override
    public <E extends T> GuardedStrategy<E> narrow() {
        return of(settings.<E>copy());
    }

    /**
     * The first half of {@code Triage}. An assigner cannot drop a record, so this strategy's leaves invalid records
     * without a timestamp, and the next operator takes them aside.
     */
    public GuardedStrategy<T> triaged() {
        return with(copy -> copy.triaged = true);
    }

    /** For what {@link #triaged} returned, which only its caller has. Flink serializes that when the job is submitted. */
    public void setAsideAhead(Duration limit) {
        long millis = toMillis(limit, "limit");
        checkArgument(millis > 0, "The limit must be at least 1 ms.");
        settings.setAsideAheadMillis = millis;
    }

    /** Hands late records to {@code handler}, whatever {@code onLate} says. */
    public GuardedStrategy<T> withLateHandler(LateHandler handler) {
        return with(copy -> copy.lateHandler = handler);
    }

    public Duration maxLag() {
        return Duration.ofMillis(settings.maxLagMillis);
    }

    Settings<T> settings() {
        return settings;
    }

    GuardedStrategy<T> with(Consumer<Settings<T>> change) {
        Settings<T> copy = settings.copy();
        change.accept(copy);
        return of(copy);
    }

    private static long toMillis(Duration duration, String name) {
        checkArgument(!requireNonNull(duration, name).isNegative(), "%s cannot be negative, but is %s", name, duration);
        checkArgument(duration.compareTo(LONGEST) <= 0, "%s is too large to count in milliseconds: %s", name, duration);
        return duration.toMillis();
    }
}
