package dev.tidemark.processor.model;

import java.time.Duration;
import java.util.List;

/**
 * What shapes the strategy.
 *
 * @param overrides a call for each attribute that differs from its default
 * @param lagIsTime whether Flink's old extractor takes its lag as a {@code Time}, as it does up to 1.18
 */
public record StreamRules(List<Call> overrides, OldExtractor oldExtractor, boolean lagIsTime) {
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
        BOUNDED
    }
}
