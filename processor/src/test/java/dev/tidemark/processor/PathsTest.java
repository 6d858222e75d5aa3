package dev.tidemark.processor;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tidemark.InvalidEventTimeException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class PathsTest {
    private static final List<String> PARTS = List.of(
            "public class Header { public long ts = 7; }",
            "public class Envelope<T> { private final T payload; Envelope(T payload) { this.payload = payload; } public T getPayload() { return payload; } }",
            "public class Stamped<T extends Header> { public T head; Stamped(T head) { this.head = head; } }",
            "public interface Timed { default long time() { return 7; } }",
            "public class Both extends Header implements Timed {}");

    /** Each class holds the time 7, by the way that its name says. */
    private static final Map<String, String> CLASSES = new TreeMap<>(Map.ofEntries(
            kind("Fields", "header.ts", "{ Header header = new Header(); }"),
            kind("Flat", "ts", "{ long ts = 7; }"),
            kind("Spaced", " header . ts ", "{ Header header = new Header(); }"),
            kind(
                    "Getter",
                    "the_header.ts",
                    "{ private Header the_header = new Header(); Header getTheHeader() { return the_header; } }"),
            kind(
                    "GetterAlone",
                    "event_header.ts",
                    "{ Header getEventHeader() throws java.io.IOException { return new Header(); } }"),
            kind(
                    "GetterOfOtherType",
                    "header.ts",
                    "{ private byte[] header = {}; Header getHeader() { return header.length == 0 ? new Header() : null; } }"),
            kind(
                    "FieldBeforeGetter",
                    "header.ts",
                    "{ Header header = new Header(); Header getHeader() { return null; } }"),
            kind("Records", "a.b.ts", "{ record A(B b) {} record B(long ts) {} A a = new A(new B(7)); }"),
            kind("Inherited", "ts", "extends Both {}"),
            kind("DefaultMethod", "both.time", "{ Both both = new Both(); }"),
            kind(
                    "GenericField",
                    "envelope.payload.ts",
                    "{ Envelope<Header> envelope = new Envelope<>(new Header()); }"),
            kind(
                    "GenericParent",
                    "payload.ts",
                    "extends Envelope<Header> { GenericParent() { super(new Header()); } }"),
            kind("GenericTime", "payload", "extends Envelope<Long> { GenericTime() { super(7L); } }"),
            kind(
                    "Nested",
                    "e.payload.payload.ts",
                    "{ Envelope<Envelope<Header>> e = new Envelope<>(new Envelope<>(new Header())); }"),
            kind("Wildcard", "e.payload.ts", "{ Envelope<? extends Header> e = new Envelope<>(new Both()); }"),
            kind("WildcardTime", "e.payload", "{ Envelope<? extends Long> e = new Envelope<>(7L); }"),
            kind("BoundOfWildcard", "s.head.ts", "{ Stamped<?> s = new Stamped<>(new Both()); }"),
            kind("Raw", "s.head.ts", "{ @SuppressWarnings(\"rawtypes\") Stamped s = new Stamped<>(new Both()); }"),
            kind(
                    "TwoBounds",
                    "box.both.time",
                    "{ static class Box<T extends Header & Timed> { T both; } Box<?> box = box(); static Box<Both> box() { Box<Both> box = new Box<>(); box.both = new Both(); return box; } }"),
            kind(
                    "Recursive",
                    "node.next.next.ts",
                    "{ static class Node<N extends Node<N>> { N next; long ts = 7; } static class Ring extends Node<Ring> { Ring() { next = this; } } Node<?> node = new Ring(); }"),
            kind(
                    "PrivateArgument",
                    "box.ts",
                    "{ private static class Secret {} static class Box<T> { long ts = 7; } Box<Secret> box = new Box<>(); }"),
            kind(
                    "Inner",
                    "inner.value.ts",
                    "{ static class Outer<T> { class In { T value; In(T value) { this.value = value; } } } Outer<Header>.In inner = new Outer<Header>().new In(new Header()); }"),
            kind(
                    "AwkwardNames",
                    "event.context.default.Instants.ts",
                    "{ class A { B context = new B(); } class B { C getDefault() { return new C(); } } class C { D Instants = new D(); } class D { java.time.Instant ts = java.time.Instant.ofEpochMilli(7); } A event = new A(); }"),
            kind("Outdated", "header.ts", "{ /** @deprecated Old. */ @Deprecated Header header = new Header(); }")));

    @TempDir
    Path folder;

    private static Map.Entry<String, String> kind(String name, String path, String rest) {
        return Map.entry(name, "@EventTime(path = \"%s\") class %s %s".formatted(path, name, rest));
    }

    @ParameterizedTest
    @EnumSource(Toolchain.class)
    void everyKindOfStepIsFollowed(Toolchain compiler) throws Exception {
        String times = CLASSES.keySet().stream()
                .map(name -> name + "EventTime.timestampOf(new " + name + "())")
                .collect(joining(", ", "java.util.List.of(", ")"));
        String[] sources =
                Stream.concat(PARTS.stream(), CLASSES.values().stream()).toArray(String[]::new);

        assertThat(compiler.evaluate(folder, Toolchain.TIDEMARK, List.of(), times, sources))
                .isEqualTo(Collections.nCopies(CLASSES.size(), 7L));
    }

    @ParameterizedTest
    @EnumSource(Toolchain.class)
    void aRecordAGenericTypeAndTheSubtypesOfASealedOneTakeAPath(Toolchain compiler) throws Exception {
        Object times = compiler.evaluate(
                folder,
                Toolchain.TIDEMARK,
                List.of(),
                """
                java.util.List.of(
                    MessageEventTime.timestampOf(new Message<>(new Header())),
                    EventEventTime.timestampOf(new Event.Click(new Header())),
                    EventEventTime.timestampOf(new Event.View(new Header())),
                    EventEventTime.timestampOf(new Event.Flat(9)))""",
                PARTS.get(0),
                "@EventTime(path = \"body.ts\", unit = MINUTES) public record Message<T extends Header>(T body) {}",
                """
                @EventTime(maxLag = "1s") public sealed interface Event {
                    @EventTime(path = "header.ts", unit = SECONDS) record Click(Header header) implements Event {}
                    @EventTime(path = "header.ts") record View(Header header) implements Event {}
                    record Flat(@EventTime long ts) implements Event {}
                }""");

        assertThat(times).isEqualTo(List.of(420_000L, 7000L, 7L, 9L));
    }

    @ParameterizedTest
    @CsvSource({"JAVAC, true", "JAVAC, false", "JAVAC_25, true", "JAVAC_25, false"})
    void lombokWritesTheGettersOnTheWay(Toolchain compiler, boolean lombokFirst) throws Exception {
        assertThat(
                        compiler.evaluate(
                                folder,
                                Toolchain.withLombok(lombokFirst),
                                List.of(),
                                "AEventTime.timestampOf(new A())",
                                "@EventTime(path = \"b.c.ts\") @lombok.Data public class A { private B b = new B(); }",
                                "@lombok.Value public class B { C c = new C(); }",
                                "@lombok.Getter @lombok.experimental.Accessors(fluent = true) public class C { private long ts = 7; }"))
                .isEqualTo(7L);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            new A(null)               | A.b.c.ts: b is null. Give every record a time.
            new A(new B(null))        | A.b.c.ts: b.c is null. Give every record a time.
            new A(new B(new C(null))) | A.b.c.ts: the time is null. Give every record a time.
            null                      | A.b.c.ts: the record itself is null. Filter out null records first.
            """)
    void aNullOnTheWayIsNamed(String record, String message) {
        assertThatThrownBy(() -> Compiled.evaluate(
                        "AEventTime.timestampOf(" + record + ")",
                        "@EventTime(path = \"b.c.ts\") record A(B b) {}",
                        "record B(C c) {}",
                        "record C(Long ts) {}"))
                .isInstanceOf(InvalidEventTimeException.class)
                .hasMessage(message);
    }

    @Test
    void eachGetterIsCalledOnce() throws Exception {
        assertThat(
                        Compiled.evaluate(
                                "AEventTime.timestampOf(new A())",
                                "@EventTime(path = \"next.next.calls\") class A { long calls = 10; A next() { calls++; return this; } }"))
                .isEqualTo(12L);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            path = "header.ts", maxLag = "1s"  | 7000
            path = "header.ts", unit = MINUTES | 420000
            """)
    void anAnnotatedLastStepKeepsItsUnitUnlessThePathHasOne(String attributes, long millis) throws Exception {
        assertThat(Compiled.evaluate(
                        "AEventTime.timestampOf(new A())",
                        "@EventTime(" + attributes + ") class A { B header = new B(); }",
                        "class B { @EventTime(unit = SECONDS) private long ts = 7; long getTs() { return ts; } }"))
                .isEqualTo(millis);
    }
}
