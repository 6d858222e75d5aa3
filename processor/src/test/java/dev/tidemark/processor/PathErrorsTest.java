package dev.tidemark.processor;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** An error in {@code path}, {@code of} or {@code name} stands at the value, and says what to write. */
class PathErrorsTest {
    private static final String HEADER =
            "class Header { long id; long ts; String source; private long secret; private long hidden() { return secret; } }";

    @ParameterizedTest(name = "{0}: {1}")
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            NoSuchStep    | @EventTime(path = "haeder.ts") class A { Header header; long id; }         | "haeder   | A has no field or getter "haeder". The nearest is "header".
            NoSuchStep    | @EventTime(path = "header.tss") class A { Header header; }                 | "header   | Header has no field or getter "tss". The nearest is "ts".
            NoSuchStep    | @EventTime(path = "getHeader().ts") class A { Header getHeader() { return null; } } | "getH | The nearest is "header".
            NoSuchStep    | @EventTime(path = "event_time") class A { long eventTime; long events; }   | "event    | The nearest is "eventTime".
            NoSuchStep    | @EventTime(path = "a\\n\\u202e") class A { long a; }                       | "a        | "a\\n\\u202e"
            PathSyntax    | @EventTime(path = "header.") class A { Header header; }                    | "header   | has an empty step
            TimeIsInside  | @EventTime(path = "header") class A { Header header; }                     | "header   | A.header is a Header, which is not a time. Write path = "header.ts".
            TimeIsInside  | @EventTime(path = "b") class A { B b; class B { int n; Header header; } }  | "b"       | Write path = "b.header.ts".
            TimeIsInside  | @EventTime(path = "b") class A { B b; record B(long sentAt, java.time.Instant seen, long id) {} } | "b" | path = "b.seen" or "b.sentAt".
            TimeIsInside  | @EventTime(path = "b") class A { B b; record B(long ts, @EventTime long when) {} } | "b" | path = "b.when".
            TimeIsInside  | class A { @EventTime Header header; }                                      | header;   | Move the annotation to A, and write path = "header.ts".
            TimeIsInside  | class A { @EventTime Header getHeader() { return null; } }                 | getHeader | write path = "header.ts".
            NotOnType     | class A { @EventTime(path = "ts") Header header; }                         | "ts"      | Move the annotation to A, and write path = "header.ts".
            NotOnType     | class A { @EventTime(path = "header.ts") Header header; }                  | "header   | write path = "header.ts".
            NotOnType     | class A { @EventTime(of = Header.class) long ts; }                         | .class    | Move the annotation to the class.
            PathTooLong   | @EventTime(path = "header.ts.value") class A { Header header; }            | "header   | write path = "header.ts".
            PathContainer | @EventTime(path = "all.ts") class A { java.util.List<Header> all; }        | "all      | A.all is a List, and a path can only follow fields and getters. Annotate a static method that takes the A
            PathContainer | @EventTime(path = "all[0].ts") class A { Header[] all; }                   | "all      | Annotate a static method
            PathContainer | @EventTime(path = "all.ts") class A { Header[] all; }                      | "all      | A.all is an array
            PathContainer | @EventTime(path = "tags") class A { java.util.HashMap<String, Long> tags; } | "tags    | A.tags is a HashMap
            PathContainer | @EventTime(path = "json.ts") class A { org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.node.ObjectNode json; } | "json | is an ObjectNode
            PathContainer | @EventTime(path = "body.ts") class A<T> { T body; }                        | "body     | of a type that is not known here
            PathContainer | @EventTime(of = org.apache.flink.types.Row.class, path = "ts") class A {}  | "ts"      | takes the Row
            PathContainer | @EventTime(of = String.class) class A {}                                   | .class    | takes the String
            PathContainer | @EventTime(of = byte[].class) class A {}                                   | .class    | takes the byte[]
            NoGetter      | @EventTime(path = "header.secret") class A { Header header; }              | "header   | Header.secret is private and has no getter. Add long getSecret()
            Private       | @EventTime(path = "header.hidden") class A { Header header; }              | "header   | Header.hidden() is out of reach
            Private       | @EventTime(path = "b.ts") class A { private class B { public long ts; } public B b; } | "b.ts" | B is out of reach
            Throws        | @EventTime(path = "b.ts") class A { Header b() throws Throwable { return null; } } | "b.ts" | b() declares
            Float         | @EventTime(path = "ts") class A { float ts; }                              | "ts"      | Use long or double
            UnsupportedType | @EventTime(path = "on") class A { boolean on; }                          | "on"      | boolean cannot hold a time
            ZoneNeeded    | @EventTime(path = "at") class A { java.time.LocalDateTime at; }            | "at"      | A LocalDateTime
            TwoTimes      | @EventTime(path = "header.ts") class A { Header header; @EventTime long ts; } | ts;    | of = A.class, a path and a name
            NotSealed     | @EventTime(maxLag = "1s") class A { Header header; }                       | class A   | Set path = "header.ts"
            PathNeeded    | @EventTime(of = Header.class) class A {}                                   | .class    | Header has no @EventTime of its own. Say where its time is, with path = "ts".
            NoEffect      | @EventTime(of = A.B.class, zone = "UTC") class A { record B(@EventTime(name = "C") long t) {} } | "UTC" | to say otherwise, add path
            NameClash     | @EventTime(of = Header.class, path = "ts") @EventTime(of = Header.class, path = "id") class A {} | "id" | Choose another with name = "..."
            NameClash     | @EventTime(path = "ts", name = "Header") class A { long ts; }              | "Header"  | app.Header cannot be generated
            NotAName      | @EventTime(path = "ts", name = "a.B") class A { long ts; }                 | "a.B"     | not the simple name
            NotAName      | class A { @EventTime(name = "record") long ts; }                           | "record"  | not the simple name
            NotAName      | class A { @EventTime(name = "B {} class C") long ts; }                     | "B {}     | not the simple name
            """)
    void oneError(String tag, String source, String atCaret, String advice) throws IOException {
        Compilation compilation = Sources.compile(source, HEADER);

        assertThat(compilation.errors())
                .singleElement()
                .extracting(Sources::message)
                .asString()
                .startsWith("[Tidemark" + tag + "] ")
                .contains(advice);
        assertThat(Sources.fromCaret(compilation.errors().get(0))).startsWith(atCaret);
    }

    @ParameterizedTest
    @EnumSource(Toolchain.class)
    void everyCompilerNamesTheNearestMember(Toolchain compiler, @TempDir Path folder) throws Exception {
        String output = compiler.compile(
                folder,
                Toolchain.TIDEMARK,
                List.of(),
                HEADER,
                "@EventTime(path = \"header.tss\") class A { Header header; }",
                "@EventTime(of = Header.class, path = \"ts\")\n@EventTime(of = A.class, path = \"header\", name = \"C\")\nclass B {}");

        assertThat(output)
                .containsOnlyOnce("The nearest is \"ts\"")
                .containsOnlyOnce("Write path = \"header.ts\"")
                .contains("A.java", "B.java")
                .containsAnyOf("B.java:2:", "(In @EventTime number 2 of B)");
    }
}
