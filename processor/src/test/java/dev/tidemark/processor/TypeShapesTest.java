package dev.tidemark.processor;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.auto.value.processor.AutoValueProcessor;
import com.google.testing.compile.Compilation;
import java.util.ArrayList;
import java.util.List;
import javax.annotation.processing.Processor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TypeShapesTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            interface A { @EventTime long ts(); }                                          | AEventTime.timestampOf(() -> 7)
            abstract class A { @EventTime abstract long ts(); }                            | AEventTime.timestampOf(new A() { long ts() { return 7; } })
            enum A { ONE; @EventTime final long ts = 7; }                                  | AEventTime.timestampOf(A.ONE)
            class A<K extends Comparable<K>, V> { @EventTime long ts = 7; }                | AEventTime.timestampOf(new A<String, Void>())
            record A<T extends java.util.Date>(@EventTime(maxLag = "1s") T ts) {}          | AEventTime.timestampOf(new A<>(new java.sql.Timestamp(7)))
            record A<T extends Comparable<T> & CharSequence>(@EventTime(unit = MILLISECONDS) T ts) {} | AEventTime.timestampOf(new A<>("7"))
            class A<T> { class B<U> { @EventTime long ts = 7; } }                          | A_BEventTime.timestampOf(new A<String>().new B<Long>())
            class A { static class B { interface C { @EventTime long ts(); } } }           | A_B_CEventTime.timestampOf(() -> 7)
            class A { static class Extractor { @EventTime long ts = 7; } }                 | A_ExtractorEventTime.timestampOf(new A.Extractor())
            class Duration { @EventTime(maxLag = "1s") long ts = 7; }                      | DurationEventTime.timestampOf(new Duration())
            class ReadContext { @EventTime long ts = 7; }                                      | ReadContextEventTime.timestampOf(new ReadContext())
            class A$ { @EventTime long $ts = 7; }                                          | A$EventTime.timestampOf(new A$())
            class A { @EventTime long ts = 7; long of() { return AEventTime.timestampOf(this); } } | new A().of()
            class A { @EventTime static long id(long value) { return value; } }            | A_IdEventTime.timestampOf(7L)
            class A { @EventTime static long first(long[] values) { return values[0]; } }  | A_FirstEventTime.timestampOf(new long[] {7})
            class A { @SuppressWarnings("rawtypes") @EventTime static Long raw(java.util.Map map) { return (Long) map.get(1); } } | A_RawEventTime.timestampOf(java.util.Map.of(1, 7L))
            class A { @EventTime(maxLag = "1s") static long any(java.util.Optional<? extends Number> n) { return n.get().longValue(); } } | A_AnyEventTime.timestampOf(java.util.Optional.of(7))
            record A(@EventTime long a, long b) { @EventTime static long b(A a) { return a.b; } } | AEventTime.timestampOf(new A(3, 0)) + A_BEventTime.timestampOf(new A(0, 4))
            """)
    void generatedCodeCompilesCleanlyAndReadsTheTime(String source, String expression) throws Exception {
        assertThat(Compiled.evaluate(
                        Sources.javac().withOptions("-Xlint:all,-path,-processing", "-Werror"), expression, source))
                .isEqualTo(7L);
    }

    @Test
    void theDefaultPackageWorks() throws Exception {
        Compilation compilation = Sources.javac()
                .compile(
                        Sources.sourceIn("", "public class E { @EventTime long ts = 7; }"),
                        Sources.sourceIn("", Compiled.withProbe("EEventTime.timestampOf(new E())")[0]));

        assertThat(Compiled.runProbe(new Compiled(compilation), "Probe")).isEqualTo(7L);
    }

    @Test
    void aStreamOfASubtypeNeedsNoCastAndKeepsItsType() throws Exception {
        String job = """
                import java.time.Duration;
                import org.apache.flink.streaming.api.datastream.DataStream;
                class Job {
                    @SuppressWarnings("deprecation")
                    static String type() {
                        DataStream<Order> orders = org.apache.flink.streaming.api.environment.StreamExecutionEnvironment
                                .createLocalEnvironment()
                                .fromData(new Order());
                        DataStream<Order> timed = orders
                                .assignTimestampsAndWatermarks(EnvelopeEventTime.strategy())
                                .assignTimestampsAndWatermarks(EnvelopeEventTime.strategy().withIdleness(Duration.ofSeconds(1)).narrow())
                                .assignTimestampsAndWatermarks(EnvelopeEventTime.extractor());
                        Triage<Order> triage = Triage.of(timed, EnvelopeEventTime.strategy().withMaxLag(Duration.ZERO));
                        return triage.valid().getType().toString();
                    }
                }""";

        Object type = Compiled.evaluate(
                "Job.type()",
                job,
                "public class Envelope<T extends Comparable<T>> { public T body; @EventTime public long ts; }",
                "public class Order extends Envelope<String> {}");

        assertThat(type).asString().startsWith("PojoType<app.Order");
    }

    @Test
    void aSubtypesOwnAnnotationOverridesTheInheritedOne() throws Exception {
        Object times = Compiled.evaluate(
                "java.util.List.of(BaseEventTime.timestampOf(new Sub()), SubEventTime.timestampOf(new Sub()))",
                "class Base { @EventTime long sent = 1; }",
                "class Sub extends Base { @EventTime long received = 2; }");

        assertThat(times).isEqualTo(List.of(1L, 2L));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aTypeThatAutoValueGeneratesLaterIsWaitedFor(boolean autoValueFirst) throws Exception {
        List<Processor> processors = new ArrayList<>(List.of(new EventTimeProcessor(), new QuietLintProcessor()));
        processors.add(autoValueFirst ? 0 : 2, new AutoValueProcessor());
        Compilation compilation = Sources.compile(
                Sources.javac().withProcessors(processors).withOptions("-Xlint:all,-path,-processing", "-Werror"),
                Compiled.withProbe(
                        "ClickEventTime.timestampOf(new AutoValue_Click(3)) + Job_LaterEventTime.timestampOf(new AutoValue_Click(4))",
                        "@com.google.auto.value.AutoValue abstract class Click { @EventTime abstract long ts(); }",
                        "class Job { @EventTime static long later(AutoValue_Click click) { return click.ts(); } }"));

        assertThat(Compiled.runProbe(new Compiled(compilation), "app.Probe")).isEqualTo(7L);
        assertThat(compilation.generatedSourceFile("app.AutoValue_ClickEventTime"))
                .isEmpty();
    }
}
