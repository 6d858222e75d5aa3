package dev.tidemark.processor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tidemark.InvalidEventTimeException;
import java.io.EOFException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AccessorsTest {
    @ParameterizedTest(name = "{0}")
    @ValueSource(
            strings = {
                "class A { @EventTime long ts = 7; long getTs() { return 7000; } }",
                "class A { @EventTime protected long ts = 7; }",
                "class A { @EventTime private long ts = 7; long getTs() { return ts; } }",
                "class A { @EventTime private long ts = 7; long ts() { return ts; } }",
                "class A { @EventTime private long ts = 7; Long getTs() throws java.io.IOException { return ts; } }",
                "class A { @EventTime private long id = 7; long getId() { return id; } }",
                "class A { @EventTime private long event_time = 7; long getEventTime() { return event_time; } }",
                "class A { @EventTime private long event_time = 7; long getEvent_time() { return event_time; } }",
                "class A { @EventTime private long timestamp = 7; long getTimeStamp() { return timestamp; } }",
                "class A { @EventTime private long eTime = 7; long geteTime() { return eTime; } }",
                "class A { @EventTime private long _time = 7; long time() { return _time; } }",
                "class A { @EventTime private long mTime = 7; long getTime() { return mTime; } }",
                "class A implements I<Long> { @EventTime private Long ts = 7L; public Long raw() { return ts; }  }"
                        + " interface I<T> { T raw(); default T getTs() { return raw(); } }",
                "class A { @EventTime @Deprecated(forRemoval = true) long ts = 7; }",
                "class A { @EventTime private @N Long ts = 7L; @N Long getTs() { return ts; }"
                        + " @java.lang.annotation.Target(java.lang.annotation.ElementType.TYPE_USE) @interface N {} }"
            })
    void theFieldIsRead(String source) throws Exception {
        assertThat(Compiled.evaluate("AEventTime.timestampOf(new A())", source)).isEqualTo(7L);
    }

    @ParameterizedTest(name = "{0}")
    @ValueSource(
            strings = {
                "class A { @EventTime private long event_time; private long eventTime; long getEventTime() { return eventTime; } }",
                "class A { @EventTime private long mTime; private long time; long getTime() { return time; } }",
                "class A extends B { @EventTime private long ts; } class B { private long ts; long getTs() { return ts; } }",
                "class A { @EventTime private long ts; static long getTs() { return 0; } }"
            })
    void aGetterOfSomethingElseIsNotMistakenForIts(String source) {
        assertThat(Sources.compile(source).errors())
                .singleElement()
                .extracting(Sources::message)
                .asString()
                .contains("[TidemarkNoGetter]");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "record A(@EventTime long time) { public long getTime() { return time * 1000; } }",
                "record A(@EventTime long time) implements I {} interface I { default long getTime() { return 1; } }"
            })
    void aRecordsComponentWinsOverAGetter(String source) throws Exception {
        assertThat(Compiled.evaluate("AEventTime.timestampOf(new A(7))", source))
                .isEqualTo(7L);
    }

    @Test
    void aCheckedExceptionMakesTheRecordInvalid() {
        assertThatThrownBy(
                        () -> Compiled.evaluate(
                                "AEventTime.timestampOf(new A())",
                                "class A { @EventTime long ts() throws java.io.IOException { throw new java.io.EOFException(); } }"))
                .isInstanceOf(InvalidEventTimeException.class)
                .hasMessageStartingWith("A.ts(): reading it threw java.io.EOFException.")
                .hasCauseInstanceOf(EOFException.class);
    }
}
