package dev.tidemark;

import static dev.tidemark.testing.Times.HOUR;
import static dev.tidemark.testing.Times.NONE;
import static dev.tidemark.testing.Times.NOW;
import static dev.tidemark.testing.Times.PAST;
import static dev.tidemark.testing.Times.SECOND;
import static dev.tidemark.testing.Times.flinks;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tidemark.testing.Log;
import dev.tidemark.testing.Split;
import dev.tidemark.testing.Subtask;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.apache.flink.api.common.eventtime.TimestampAssigner;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Strategies that were written for Flink, and then had only their first word changed. */
class OneWordTest {
    private static final EventTimeStrategy<Long> CHANGED = EventTimeStrategy.<Long>forBoundedOutOfOrderness(
                    Duration.ofSeconds(1))
            .withTimestampAssigner((time, previous) -> time);

    @RegisterExtension
    final Log log = new Log();

    @AfterEach
    void leaveTheGuardOn() {
        System.clearProperty("tidemark.guard");
    }

    @ParameterizedTest
    @ValueSource(longs = {0, NOW / 1000, NOW * 1000, Long.MAX_VALUE, Long.MIN_VALUE})
    void aTimeThatLooksWrongIsPassedOnCountedAndLoggedUnlessMoreIsAskedFor(long wrong) {
        Subtask subtask = new Subtask(CHANGED);
        TimestampAssigner<Long> strict = new Subtask(CHANGED.withOnInvalid(OnInvalid.FAIL)).assigner();
        List.of(subtask.assigner(), strict).forEach(assigner -> assigner.extractTimestamp(NOW, NONE));

        assertThat(subtask.assigner().extractTimestamp(wrong, NONE)).isEqualTo(wrong);
        assertThat(subtask.metric("numInvalidRecords")).isOne();
        assertThat(log.lines()).singleElement().asString().contains("went on unchanged", "The timestamp assigner: ");
        assertThatThrownBy(() -> strict.extractTimestamp(wrong, NONE)).isInstanceOf(InvalidEventTimeException.class);
    }

    @Test
    void whatAnAssignerThrowsIsPassedOnToo() {
        IllegalStateException own = new IllegalStateException();
        WatermarkStrategy<Long> failing = CHANGED.withTimestampAssigner((time, previous) -> {
            throw own;
        });

        assertThatThrownBy(() -> new Subtask(failing).assigner().extractTimestamp(NOW, NONE))
                .isSameAs(own);
    }

    @Test
    void withoutAnAssignerItTakesTheSourcesTimestampOrNone() {
        TimestampAssigner<Long> assigner = new Subtask(EventTimeStrategy.forMonotonousTimestamps()).assigner();

        assertThat(assigner.extractTimestamp(1L, NOW)).isEqualTo(NOW);
        assertThat(assigner.extractTimestamp(1L, NONE)).isEqualTo(NONE);
        assertThat(log.lines()).singleElement().asString().contains("the record has no timestamp");
    }

    @Test
    void noWatermarksEmitsAndSaysNothing() {
        Split split = Split.of(EventTimeStrategy.noWatermarks());

        assertThat(split.sendStamped(NOW, NONE).sendStamped(NOW, NOW).pass(HOUR).emitted())
                .isEmpty();
        assertThat(log.lines()).isEmpty();
    }

    @Test
    void theSourcesTimestampsStillSpeakAgainstARunOfWrongTimes() {
        Split split = Split.of(CHANGED);
        for (int i = 0; i < 3000; i++) {
            split.sendStamped(PAST + i + (i >= 500 && i < 2500 ? HOUR : 0), PAST + i)
                    .pass(1);
        }

        assertThat(split.late()).isEmpty();
        assertThat(split.metric("numOutliers")).isEqualTo(2000);
    }

    @ParameterizedTest
    @ValueSource(strings = {"property", "method"})
    void withTheGuardOffEveryWatermarkIsFlinksAndOutliersAreStillNamed(String way) {
        System.setProperty("tidemark.guard", way.equals("property") ? "off" : "on");
        EventTimeStrategy<Long> off = way.equals("property") ? CHANGED : CHANGED.withoutOutlierGuard();
        UnaryOperator<WatermarkStrategy<Long>> idling = strategy -> strategy.withIdleness(Duration.ofSeconds(2));
        for (int seed = 0; seed < 100; seed++) {
            Random random = new Random(seed * 7919L);
            List<Split> both = List.of(Split.of(idling.apply(off)), Split.of(idling.apply(flinks(SECOND))));
            long time = random.nextBoolean() ? NOW : PAST;
            for (int i = 0; i < 300; i++) {
                time += random.nextInt(500);
                long sent = time + (random.nextInt(50) == 0 ? random.nextLong(-HOUR, HOUR) : 0);
                long pause = random.nextInt(random.nextInt(50) == 0 ? 5000 : 300);
                both.forEach(split -> split.sendStamped(sent, sent).pass(pause));
            }
            assertThat(both.get(0).emitted()).isEqualTo(both.get(1).emitted());
        }
        assertThat(log.lines()).anyMatch(line -> line.contains("moved the watermark because the guard is off"));
        assertThat(log.lines())
                .filteredOn(line -> line.contains("off for every strategy in this JVM"))
                .hasSize(way.equals("property") ? 1 : 0);
    }

    @Test
    void theWarningAboutAStrayNamesItsProducerAndNotTheGuard() {
        Split.of(CHANGED).burst(NOW, 3).pass(SECOND).send(NOW + HOUR);

        assertThat(log.lines()).singleElement().asString().endsWith("Check the producer's clock and zone.");
    }
}
