package dev.tidemark.processor;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import dev.tidemark.EventTime;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Filer;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ShapeErrorsTest {
    @ParameterizedTest(name = "{0}: {1}")
    @CsvSource(delimiter = '|', textBlock = """
            TwoTimes        | class A { @EventTime long a; @EventTime long b; }                      | b;
            TwoTimes        | class A { @EventTime long a; @EventTime long a() { return a; } }       | a()
            TwoTimes        | record A(@EventTime long a, @EventTime long b) {}                      | b)
            NoGetter        | class A { @EventTime private long a; }                                 | a;
            NoGetter        | class A { @EventTime private long a; private long getA() { return a; } } | a;
            NoGetter        | class A { @EventTime private long a; int getA() { return 0; } }        | a;
            StaticField     | class A { @EventTime static long a; }                                  | a;
            StaticField     | enum A { @EventTime ONE }                                              | @EventTime ONE
            Private         | class A { private static class B { @EventTime long b; } }              | b;
            Private         | class A { private static class B { static class C { @EventTime long c; } } } | c;
            Private         | class A { @EventTime private long a() { return 0; } }                  | a()
            Private         | class A { private class B {} @EventTime static long a(java.util.List<B> b) { return 0; } } | a(
            LocalClass      | class A { void m() { class B { @EventTime long b; } } }                | @EventTime
            LocalClass      | class A { Object o = new Object() { @dev.tidemark.EventTime long b; }; } | @dev
            Parameters      | class A { @EventTime long a(int i) { return i; } }                     | a(
            Parameters      | class A { @EventTime static long a() { return 0; } }                   | a(
            GenericMethod   | class A { @EventTime static <T> long a(T t) { return 0; } }            | a(
            Throws          | class A { @EventTime long a() throws Throwable { return 0; } }         | a(
            UnsupportedType | class A { @EventTime void a() {} }                                     | a(
            UnsupportedType | class A<T> { @EventTime T a; }                                         | a;
            NameClash       | class A { @EventTime long a; } class AEventTime {}                     | a;
            NameClash       | class A_B { @EventTime long a; } class A { class B { @EventTime long b; } } | b;
            NameClash       | class A { @EventTime static long a(Long x) { return 0; } @EventTime static long a(String y) { return 0; } } | a(String
            """)
    void oneErrorPointsAtTheMember(String tag, String source, String atCaret) throws IOException {
        Sources.assertOneError(source, tag, atCaret);
    }

    @Test
    void oneBadTypeDoesNotHideTheNext() {
        Compilation compilation = Sources.compile(
                "class A { @EventTime float time; }",
                "class B { @EventTime long time; }",
                "class C { @EventTime(maxLag = \"x\") long time; @EventTime static int other(C c) { return 0; } }",
                "class D { void m() { class Local { @EventTime long time; } } }");

        assertThat(compilation.errors())
                .extracting(error -> Sources.message(error).split(" ", 2)[0])
                .containsExactlyInAnyOrder(
                        "[TidemarkFloat]", "[TidemarkDurationSyntax]", "[TidemarkIntTooSmall]", "[TidemarkLocalClass]");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "@EventTime static float bad(Long x) { return 0; }",
                "@EventTime static long clash(Long x) { return 0; } @EventTime static long clash(String x) { return 0; }",
                "void m() { class Local { @EventTime long time; } }"
            })
    void theValidSiblingsOfABadDeclarationAreGenerated(String bad) {
        Compilation compilation = Sources.compile(
                "class A { " + bad + " @EventTime static long good(Long x) { return x; } }",
                "class User { A_GoodEventTime uses; }");

        assertThat(compilation.errors())
                .singleElement()
                .extracting(Sources::message)
                .asString()
                .startsWith("[Tidemark");
    }

    @Test
    void aTypeThatNeverResolvesIsReported() {
        Compilation compilation = Sources.compile(
                "class A { @EventTime Missing time; @EventTime static long of(java.util.List<Absent> list) { return 0; } }");

        assertThat(compilation.errors())
                .extracting(Sources::message)
                .filteredOn(message -> message.startsWith("[Tidemark"))
                .satisfiesExactly(
                        first -> assertThat(first).contains("Unresolved", "Missing"),
                        second -> assertThat(second).contains("Unresolved", "Absent"));
    }

    @Test
    void aClassPathWithoutFlinkIsReported() {
        Compilation compilation = Sources.compile(
                Sources.javac().withClasspath(List.of(Jars.of(EventTime.class).toFile())),
                "class A { @EventTime long time; }");

        assertThat(compilation.errors())
                .singleElement()
                .extracting(Sources::message)
                .asString()
                .contains("[TidemarkFlinkMissing]", "flink-streaming-java");
    }

    @Test
    void aCrashBecomesAnErrorOnTheUsersType() throws IOException {
        Compilation compilation = Sources.compile(
                Sources.javac()
                        .withProcessors(new FaultyFiler(new IllegalStateException("broken")), new QuietLintProcessor()),
                "class A { @EventTime long time; }");

        assertThat(Sources.message(compilation.errors().get(0))).contains("[TidemarkCrash]", "broken");
        assertThat(Sources.fromCaret(compilation.errors().get(0))).startsWith("class A");
    }

    @Test
    void aFullDiskIsReported() {
        Compilation compilation = Sources.compile(
                Sources.javac().withProcessors(new FaultyFiler(new IOException("disk full")), new QuietLintProcessor()),
                "class A { @EventTime long time; }");

        assertThat(Sources.message(compilation.errors().get(0))).contains("[TidemarkCannotWrite]", "disk full");
    }

    /** Runs the real processor in an environment whose filer throws. */
    @SupportedAnnotationTypes("*")
    private static final class FaultyFiler extends AbstractProcessor {
        private final Processor delegate = new EventTimeProcessor();
        private final Exception fault;

        FaultyFiler(Exception fault) {
            this.fault = fault;
        }

        @Override
        public synchronized void init(ProcessingEnvironment env) {
            Filer filer = proxy(Filer.class, (self, method, arguments) -> {
                throw fault;
            });
            delegate.init(proxy(
                    ProcessingEnvironment.class,
                    (self, method, arguments) ->
                            method.getName().equals("getFiler") ? filer : method.invoke(env, arguments)));
        }

        private static <T> T proxy(Class<T> type, java.lang.reflect.InvocationHandler handler) {
            return type.cast(java.lang.reflect.Proxy.newProxyInstance(
                    FaultyFiler.class.getClassLoader(), new Class<?>[] {type}, handler));
        }

        @Override
        public SourceVersion getSupportedSourceVersion() {
            return SourceVersion.latestSupported();
        }

        @Override
        public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
            delegate.process(annotations, round);
            return false;
        }
    }
}
