package dev.tidemark.processor;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LombokTest {
    /** Each body holds the time 7, and is the class of that name. */
    private static final Map<String, String> CLASSES = Map.ofEntries(
            Map.entry("WithData", "@lombok.Data public class WithData { @EventTime private long ts = 7; }"),
            Map.entry(
                    "WithGetter",
                    "@lombok.Getter public class WithGetter { @EventTime private Long event_time = 7L; }"),
            Map.entry(
                    "OnField",
                    "public class OnField { @lombok.Getter(lombok.AccessLevel.PACKAGE) @EventTime private long ts = 7; }"),
            Map.entry("WithValue", "@lombok.Value public class WithValue { @EventTime Long ts = 7L; }"),
            Map.entry(
                    "Built",
                    "@lombok.Getter @lombok.Builder @lombok.NoArgsConstructor @lombok.AllArgsConstructor public class Built { @lombok.Builder.Default @EventTime private long ts = 7; }"),
            Map.entry(
                    "OnlyBuilt",
                    "@lombok.Builder @lombok.NoArgsConstructor @lombok.AllArgsConstructor public class OnlyBuilt { @lombok.Builder.Default @EventTime long ts = 7; }"),
            Map.entry(
                    "Fluent",
                    "@lombok.Data @lombok.experimental.Accessors(fluent = true) public class Fluent { @EventTime private long ts = 7; }"),
            Map.entry(
                    "Prefixed",
                    "@lombok.Data @lombok.experimental.Accessors(prefix = \"the\") public class Prefixed { @EventTime private long theTs = 7; }"),
            Map.entry(
                    "Both",
                    "@lombok.Data @lombok.experimental.Accessors(fluent = true, prefix = {\"f\", \"_\"}) public class Both { @EventTime private long fTs = 7; }"),
            Map.entry(
                    "Defaults",
                    "@lombok.Getter @lombok.experimental.FieldDefaults(level = lombok.AccessLevel.PRIVATE) public class Defaults { @EventTime long ts = 7; }"),
            Map.entry(
                    "Converting",
                    "@lombok.Data public class Converting { @EventTime public long ts = 7; public long getTs() { return ts * 1000; } }"),
            Map.entry(
                    "Generic",
                    "@lombok.Data public class Generic<T> { private T body; @EventTime private long ts = 7; }"));

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"JAVAC, true", "JAVAC, false", "JAVAC_25, true", "JAVAC_25, false"})
    void everyStyleWorksInEitherOrder(Toolchain compiler, boolean lombokFirst) throws Exception {
        String times = CLASSES.keySet().stream()
                .map(name ->
                        name + "EventTime.timestampOf(new " + name + (name.equals("Generic") ? "<String>" : "") + "())")
                .collect(joining(", ", "java.util.List.of(", ")"));

        assertThat(compiler.evaluate(
                        folder,
                        Toolchain.withLombok(lombokFirst),
                        List.of(),
                        times,
                        CLASSES.values().toArray(String[]::new)))
                .isEqualTo(Collections.nCopies(CLASSES.size(), 7L));
    }

    /** With no other file generated, the second round has to come from Lombok. */
    @ParameterizedTest
    @CsvSource({"WithValue, true", "WithValue, false", "OnlyBuilt, true", "OnlyBuilt, false"})
    void aClassWorksOnItsOwn(String name, boolean lombokFirst) throws Exception {
        String time = name + "EventTime.timestampOf(new " + name + "())";

        assertThat(Toolchain.JAVAC.evaluate(
                        folder, Toolchain.withLombok(lombokFirst), List.of(), time, CLASSES.get(name)))
                .isEqualTo(7L);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aFieldThatTheConfigFileMakesPrivateIsReadThroughItsGetter(boolean lombokFirst) throws Exception {
        Files.writeString(folder.resolve("lombok.config"), "lombok.fieldDefaults.defaultPrivate = true\n");

        assertThat(Toolchain.JAVAC.evaluate(
                        folder,
                        Toolchain.withLombok(lombokFirst),
                        List.of(),
                        "AEventTime.timestampOf(new A())",
                        "public class A { @EventTime long ts = 7; public long getTs() { return ts; } }"))
                .isEqualTo(7L);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void anAnnotationThatChangesNothingLeavesTheFieldToBeRead(boolean withLombok) throws Exception {
        assertThat(Toolchain.JAVAC.evaluate(
                        folder,
                        withLombok ? Toolchain.withLombok(false) : Toolchain.TIDEMARK,
                        List.of(),
                        "AEventTime.timestampOf(new A())",
                        "@lombok.Generated public class A { @EventTime long ts = 7; long getTs() { return 1; } }"))
                .isEqualTo(7L);
    }

    @ParameterizedTest
    @ValueSource(strings = {"WithData", "WithValue", "Defaults"})
    void theErrorSaysIfLombokIsNotOnTheProcessorPath(String name) throws Exception {
        assertThat(Toolchain.JAVAC.compile(folder, Toolchain.TIDEMARK, List.of(), CLASSES.get(name)))
                .containsOnlyOnce("[TidemarkLombokMissing]")
                .contains("missing from the processor path");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void lombokIsNotBlamedForAGetterThatNobodyAskedFor(boolean lombokFirst) throws Exception {
        String output = Toolchain.JAVAC.compile(
                folder,
                Toolchain.withLombok(lombokFirst),
                List.of(),
                "@lombok.experimental.FieldDefaults(level = lombok.AccessLevel.PRIVATE) class A { @EventTime long ts; }",
                "@lombok.Data class B { @lombok.Getter(lombok.AccessLevel.NONE) @EventTime private long ts; }");

        assertThat(output).contains("[TidemarkNoGetter] A.ts", "[TidemarkNoGetter] B.ts");
    }
}
