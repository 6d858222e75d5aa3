package dev.tidemark.internal.strategy;

import static java.util.Objects.requireNonNull;

import org.apache.flink.api.common.eventtime.WatermarkAlignmentParams;

/** A strategy with alignment. It is a class of its own because Flink up to 1.14 lacks the type that it names. */
final class AlignedStrategy<T> extends GuardedStrategy<T> {
    private static final long serialVersionUID = 1L;

    /** Flink's closure cleaner frees an anonymous class from its outer object, but sees no inherited field. */
    private final Settings<T> settings;

    AlignedStrategy(Settings<T> settings) {
        super(settings);
        this.settings = settings;
    }

    @Override
    public WatermarkAlignmentParams getAlignmentParameters() {
        return (WatermarkAlignmentParams) requireNonNull(settings.alignment);
    }
}
