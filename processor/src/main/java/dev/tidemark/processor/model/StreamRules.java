package dev.tidemark.processor.model;

import java.time.Duration;
import java.util.List;

/**
 * What shapes the strategy.
 *
 * @param overrides a call for each attribute that differs from its default
 */
public record StreamRules(List<Call> overrides, OldExtractor oldExtractor) {
    public StreamRules {
        overrides = List.copyOf(overrides);
    }

    /** A call of one of the strategy's {@code with…} methods. */
    public sealed interface Call {
        String method();

        record Bare(String method) implements Call {}

        record OfDuration(String method, Duration argument) implements Call {}

        record OfConstant(String method, Enum<?> argument) implements Call {}
    }

    /** Which of Flink's old extractor classes can do all that the declaration asks. */
    public enum OldExtractor {
        NONE,
        ASCENDING,
        BOUNDED,
        BOUNDED_UP_TO_FLINK_1_18
    }
}
