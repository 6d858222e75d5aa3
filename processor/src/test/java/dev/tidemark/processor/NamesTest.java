package dev.tidemark.processor;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever users call their classes and packages, generated code must mean the same. */
class NamesTest {
    @ParameterizedTest
    @ValueSource(strings = {"Override", "Exception", "SuppressWarnings", "Long", "Object", "Duration", "Generated"})
    void aClassInThePackageHidesNothing(String name) {
        Compilation compilation = Sources.compile(
                "class " + name + " {}",
                "class A { @Deprecated @EventTime(maxLag = \"1s\") static long of(long x) throws java.io.IOException { return x; } }");

        assertThat(compilation.diagnostics()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "event",
                "context",
                "READER",
                "CONVERTER",
                "E",
                "MemberReader",
                "Extractor",
                "Override",
                "Exception",
                "Duration",
                "TimeUnit",
                "Strategies",
                "strategy",
                "maxLag"
            })
    void anOwnerMayHaveAnyName(String name) {
        for (String packageName : new String[] {"app", ""}) {
            Compilation compilation = Sources.javac()
                    .compile(Sources.sourceIn(
                            packageName,
                            ("class %1$s { @EventTime(maxLag = \"1s\") static long of(%1$s x) throws java.io.IOException"
                                            + " { return 1; } }")
                                    .formatted(name)));

            assertThat(compilation.diagnostics())
                    .as("in package '%s'", packageName)
                    .isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"event", "context.of", "READER"})
    void aPackageMayHaveAnyName(String packageName) {
        // Its class has to be named in full, since the generated class has one of that name too.
        Compilation compilation = Sources.javac()
                .compile(Sources.sourceIn(
                        packageName, "class Extractor { @EventTime static long of(Extractor x) { return 1; } }"));

        assertThat(compilation.diagnostics()).isEmpty();
    }
}
