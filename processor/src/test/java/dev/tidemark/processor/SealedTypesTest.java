package dev.tidemark.processor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class SealedTypesTest {
    private static final String EVENT = """
            @EventTime(maxLag = "5s")
            public sealed interface Event {
                record Click(@EventTime(unit = SECONDS, maxLag = "5000 ms") long at) implements Event {}
                record View<T>(@EventTime String time, T page) implements Event {}
                sealed interface Payment extends Event {
                    record Card(@EventTime java.time.Instant paid) implements Payment {}
                    final class Cash extends Stamped implements Payment {}
                }
                abstract class Stamped { @EventTime public long stamp() throws Exception { return 4000; } }
            }""";

    @ParameterizedTest
    @EnumSource(Toolchain.class)
    void eachSubtypeIsReadThroughItsOwnMember(Toolchain compiler, @TempDir Path folder) throws Exception {
        Object times = compiler.evaluate(folder, Toolchain.TIDEMARK, List.of(), """
                java.util.stream.Stream.<Event>of(
                        new Event.Click(1),
                        new Event.View<>("1970-01-01T00:00:02Z", 7),
                        new Event.Payment.Card(java.time.Instant.ofEpochSecond(3)),
                        new Event.Payment.Cash())
                    .map(EventEventTime::timestampOf).toList()""", EVENT);

        assertThat(times).isEqualTo(List.of(1000L, 2000L, 3000L, 4000L));
    }

    @Test
    void theTypeHasTheStreamsAttributes() throws Exception {
        assertThat(Compiled.evaluate("EventEventTime.extractor().getMaxOutOfOrdernessInMillis()", EVENT))
                .isEqualTo(5000L);
    }

    @Test
    void aMessageNamesTheSubtypesMember() {
        assertThatThrownBy(() -> Compiled.evaluate("EventEventTime.timestampOf(new Event.View<>(null, 7))", EVENT))
                .hasMessageStartingWith("Event.View.time: the time is null");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            SubtypeWithoutTime | interface A | @EventTime sealed interface A { record B(long t) implements A {} }
            SubtypeWithoutTime | interface A | @EventTime sealed interface A { non-sealed interface B extends A {} }
            SubtypeConflict    | "2s"        | @EventTime(maxLag = "1s") sealed interface A { record B(@EventTime(maxLag = "2s") long t) implements A {} }
            SubtypeConflict    | "1m"        | @EventTime sealed interface A { record B(@EventTime(idleness = "1m") long t) implements A {} }
            NoEffect           | "UTC"       | @EventTime(zone = "UTC") sealed interface A { record B(@EventTime long t) implements A {} }
            NotSealed          | interface A | @EventTime interface A {}
            Float              | t)          | @EventTime sealed interface A { record B(@EventTime float t) implements A {} }
            """)
    void oneErrorSaysWhatToChange(String tag, String atCaret, String source) throws IOException {
        Sources.assertOneError(source, tag, atCaret);
    }
}
