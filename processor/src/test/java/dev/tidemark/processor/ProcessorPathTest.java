package dev.tidemark.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What stands beside the processor on a real compiler's paths. */
class ProcessorPathTest {
    private static final String EVENT = "public class A { @EventTime public long time; }";

    @TempDir
    Path folder;

    @Test
    void aLaterProcessorOfEveryAnnotationIsStillCalled(@TempDir Path other) throws Exception {
        assertThat(Toolchain.JAVAC.compile(other, Toolchain.TIDEMARK, List.of(), """
                @javax.annotation.processing.SupportedAnnotationTypes("*")
                @javax.annotation.processing.SupportedSourceVersion(javax.lang.model.SourceVersion.RELEASE_17)
                public class Star extends javax.annotation.processing.AbstractProcessor {
                    public boolean process(java.util.Set<? extends javax.lang.model.element.TypeElement> found,
                            javax.annotation.processing.RoundEnvironment round) {
                        System.out.println("Star saw " + round.getRootElements());
                        return false;
                    }
                }"""))
                .isEmpty();
        Path services = Files.createDirectories(other.resolve("classes/META-INF/services"));
        Files.writeString(services.resolve("javax.annotation.processing.Processor"), "app.Star # a comment\n");
        List<Path> processors = Stream.concat(Toolchain.TIDEMARK.stream(), Stream.of(other.resolve("classes")))
                .toList();

        assertThat(Toolchain.JAVAC.compile(folder, processors, List.of(), EVENT))
                .contains("Star saw [app.A]");
    }

    @Test
    void aRuntimeOfAnotherVersionGivesOneError() {
        List<String> errors = Sources.javac()
                .compile(
                        Sources.sourceIn(
                                "dev.tidemark.internal.generated",
                                "public class Version { public static final String NUMBER = \"9.9\"; }"),
                        Sources.source(EVENT),
                        Sources.source("class B { @EventTime float time; }"))
                .errors()
                .stream()
                .map(Sources::message)
                .toList();

        assertThat(errors).singleElement().asString().contains("[TidemarkVersionMismatch]", "runtime is 9.9");
    }
}
