package dev.tidemark;

import static dev.tidemark.testing.Times.DAY;
import static dev.tidemark.testing.Times.HOUR;
import static dev.tidemark.testing.Times.MINUTE;
import static dev.tidemark.testing.Times.NOW;
import static dev.tidemark.testing.Times.SECOND;
import static dev.tidemark.testing.Times.lagging;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tidemark.testing.Metrics;
import dev.tidemark.testing.Split;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.apache.flink.api.common.eventtime.TimestampAssigner;
import org.apache.flink.api.common.eventtime.TimestampAssignerSupplier;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.util.InstantiationUtil;
import org.junit.jupiter.api.Test;

class EventTimeStrategyTest {
    private static final long T = NOW - DAY;

    private final Metrics metrics = new Metrics();
    private final TimestampAssignerSupplier.Context subtask = () -> metrics;

    @Test
    void overridesLeaveTheOriginalAlone() {
        EventTimeStrategy<Long> original = lagging(SECOND);
        EventTimeStrategy<Long> changed = original.withMaxLag(Duration.ofMinutes(1));

        assertThat(Split.of(original).startAt(T).watermark()).isEqualTo(T - SECOND - 1);
        assertThat(Split.of(changed).startAt(T).watermark()).isEqualTo(T - MINUTE - 1);
    }

    @Test
    void byDefaultThereIsNoLagAndWatermarksArePeriodic() {
        Split split = Split.of(EventTimeStrategy.of(Long::longValue)).startAt(T).send(T + 5);

        assertThat(split.watermark()).isEqualTo(T - 1);
        assertThat(split.tick().watermark()).isEqualTo(T + 4);
    }

    @Test
    void everySettingSurvivesAnyOrderOfCallsAndSerialization() throws Exception {
        List<UnaryOperator<EventTimeStrategy<Long>>> calls = new ArrayList<>(List.of(
                s -> s.withMaxLag(Duration.ofSeconds(3)),
                s -> s.withMaxAhead(Duration.ofMinutes(1)),
                s -> s.withIdleness(Duration.ofSeconds(2)),
                s -> s.withWatermarkAlignment("group", Duration.ofSeconds(20)),
                s -> s.withWatermarks(Watermarks.PUNCTUATED),
                s -> s.withOnLate(OnLate.FAIL),
                s -> s.withOnInvalid(OnInvalid.USE_RECORD_TIMESTAMP),
                EventTimeStrategy::narrow));
        for (int seed = 0; seed < 20; seed++) {
            Collections.shuffle(calls, new Random(seed));
            EventTimeStrategy<Long> strategy = lagging(0);
            for (UnaryOperator<EventTimeStrategy<Long>> call : calls) {
                strategy = call.apply(strategy);
            }
            strategy = InstantiationUtil.clone(strategy);

            Split split = Split.of(strategy).send(T, T + 2 * MINUTE, T);
            assertThat(split.emitted()).containsExactly(T - 3001);
            assertThat(split.pass(3 * SECOND).isIdle()).isTrue();
            assertThatThrownBy(() -> split.send(T - HOUR)).hasMessageContaining("maxLag is 3 s");
            assertThat(strategy.createTimestampAssigner(subtask).extractTimestamp(null, T))
                    .isEqualTo(T);
            assertThat(strategy.getAlignmentParameters().getWatermarkGroup()).isEqualTo("group");
            assertThat(strategy.getAlignmentParameters().getMaxAllowedWatermarkDrift())
                    .isEqualTo(20_000);
        }
    }

    @Test
    void flinksMethodsKeepTheTypeWhenCalledThroughFlinksInterface() {
        WatermarkStrategy<Long> strategy = lagging(0);
        WatermarkStrategy<Long> aligned = strategy.withIdleness(Duration.ofSeconds(1))
                .withWatermarkAlignment("group", Duration.ofSeconds(2), Duration.ofSeconds(3));

        assertThat(aligned).isInstanceOf(EventTimeStrategy.class);
        assertThat(aligned.getAlignmentParameters().getUpdateInterval()).isEqualTo(3000);
        assertThat(strategy.getAlignmentParameters().isEnabled()).isFalse();
    }

    @Test
    void aUnitTestMayPassNoContext() {
        EventTimeStrategy<Long> strategy = lagging(SECOND).withWatermarks(Watermarks.PUNCTUATED);
        Split split = Split.of(context -> strategy.createWatermarkGenerator(null));

        split.send(strategy.createTimestampAssigner(null).extractTimestamp(T, 0))
                .tick();

        assertThat(split.emitted()).containsOnly(T - SECOND - 1);
    }

    @Test
    void badArgumentsAreRefusedAtOnce() {
        EventTimeStrategy<Long> strategy = lagging(0);

        assertThatThrownBy(() -> strategy.withMaxLag(Duration.ofSeconds(-1))).hasMessageContaining("negative");
        assertThatThrownBy(() -> strategy.withMaxLag(Duration.ofSeconds(Long.MAX_VALUE)))
                .hasMessageContaining("too large");
        assertThatThrownBy(() -> strategy.withMaxAhead(Duration.ZERO)).hasMessageContaining("withoutOutlierGuard");
        assertThatThrownBy(() -> strategy.withIdleness(Duration.ZERO)).hasMessageContaining("greater than zero");
    }

    @Test
    void ofChecksWhatTheFunctionReturns() {
        TimestampAssigner<Long> assigner = lagging(0).createTimestampAssigner(subtask);

        assertThat(assigner.extractTimestamp(T, 0)).isEqualTo(T);
        assertThatThrownBy(() -> assigner.extractTimestamp(1_700_000_000L, 0))
                .isInstanceOf(InvalidEventTimeException.class)
                .hasMessageContainingAll("2023-11-14 as SECONDS", "return milliseconds", "Triage");
    }

    @Test
    void ofRecordTimestampNeedsOne() {
        TimestampAssigner<String> assigner =
                EventTimeStrategy.<String>ofRecordTimestamp().createTimestampAssigner(subtask);

        assertThat(assigner.extractTimestamp("record", T)).isEqualTo(T);
        assertThatThrownBy(() -> assigner.extractTimestamp("record", Long.MIN_VALUE))
                .hasMessageContaining("gave this record none");
        assertThatThrownBy(() -> assigner.extractTimestamp("record", -1)).hasMessageContaining("gave this record none");
    }

    @Test
    void theRecordTimestampStandsInOnlyIfThereIsOne() {
        TimestampAssigner<Long> assigner =
                lagging(0).withOnInvalid(OnInvalid.USE_RECORD_TIMESTAMP).createTimestampAssigner(subtask);

        assertThat(assigner.extractTimestamp(T, T + 5)).isEqualTo(T);
        assertThat(assigner.extractTimestamp(Long.MAX_VALUE, T + 5)).isEqualTo(T + 5);
        assertThatThrownBy(() -> assigner.extractTimestamp(Long.MAX_VALUE, Long.MIN_VALUE))
                .isInstanceOf(InvalidEventTimeException.class)
                .hasMessageContainingAll("outside the years 1 to 9999", "cannot stand in");
        assertThat(metrics.get("numInvalidRecords")).isEqualTo(2);
    }

    @Test
    void anAccessorsExceptionIsTheCauseAndItsTextIsMadeSafe() {
        IOException thrown = new IOException("line\nbreak " + "x".repeat(500));
        EventTimeStrategy<String> strategy = EventTimeStrategy.of(record -> {
            throw thrown;
        });

        assertThatThrownBy(() -> strategy.createTimestampAssigner(subtask).extractTimestamp("secret", 0))
                .hasCause(thrown)
                .hasMessageContaining("java.io.IOException \"line\\nbreak xxx")
                .hasMessageNotContainingAny("\n", "secret", "x".repeat(65));
    }
}
