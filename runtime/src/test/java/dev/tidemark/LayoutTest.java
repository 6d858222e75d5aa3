package dev.tidemark;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.methods;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaPackage;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.tidemark.internal.generator.SplitObserver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The arrows between the runtime's packages, read from the table in docs/architecture.md. */
class LayoutTest {
    private static final JavaClasses RUNTIME = new ClassFileImporter().importPath("target/classes");

    private static final Pattern ROW = Pattern.compile("(?m)^\\| `(\\w+)` \\|[^|]*\\| ([^|]*) \\|$");
    private static final Map<String, String> OUTSIDE = Map.of(
            "the API", "dev.tidemark",
            "Flink", "org.apache.flink..",
            "Flink's metrics", "org.apache.flink.metrics",
            "SLF4J", "org.slf4j",
            "Nothing", "java..");

    static Stream<Arguments> rowsOfTheTable() throws IOException {
        return ROW.matcher(Files.readString(Path.of("../docs/architecture.md")))
                .results()
                .map(row -> Arguments.of(row.group(1), row.group(2)));
    }

    @ParameterizedTest
    @MethodSource("rowsOfTheTable")
    void aPackageUsesOnlyWhatItsRowAllows(String name, String mayUse) {
        String own = "dev.tidemark.internal." + name;
        String[] allowed = Stream.concat(
                        Stream.of(own, "java..", "org.jspecify.."),
                        Stream.of(mayUse.split(", ", -1))
                                .map(each ->
                                        OUTSIDE.getOrDefault(each, "dev.tidemark.internal." + each.replace("`", ""))))
                .toArray(String[]::new);

        classes()
                .that()
                .resideInAPackage(own)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(allowed)
                .check(RUNTIME);
    }

    @Test
    void theGuardAndTheSilenceCannotReachTheObserver() {
        noClasses()
                .that()
                .resideInAnyPackage("..internal.watermark", "..internal.silence")
                .should()
                .transitivelyDependOnClassesThat()
                .resideInAnyPackage("..internal.observer", "..internal.generator", "..internal.report")
                .check(RUNTIME);
    }

    @Test
    void theObserverIsNeverAskedAndOnlyLooksAtTheGuard() {
        methods()
                .that()
                .areDeclaredIn(SplitObserver.class)
                .should()
                .haveRawReturnType(void.class)
                .check(RUNTIME);
        noClasses()
                .that()
                .resideInAPackage("..internal.observer")
                .should()
                .dependOnClassesThat()
                .haveNameMatching(".*\\.(OutlierGuard|QuietAdvance|SubtaskSilence|SplitGroup|SplitWatermarks)")
                .check(RUNTIME);
    }

    @Test
    void everyPackageHasARow() throws IOException {
        assertThat(RUNTIME.getPackage("dev.tidemark.internal").getSubpackages())
                .map(JavaPackage::getRelativeName)
                .containsExactlyInAnyOrderElementsOf(
                        rowsOfTheTable().map(row -> (String) row.get()[0]).toList());
    }

    @Test
    void whatUsersTypeCallsOnlyTheStrategyAndTheOperators() {
        noClasses()
                .that()
                .resideInAPackage("dev.tidemark")
                .should()
                .accessClassesThat()
                .resideInAPackage(
                        "dev.tidemark.internal.[text|convert|watermark|report|compat|silence|generator|observer|generated]")
                .check(RUNTIME);
    }

    @Test
    void nothingUsesReflection() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAPackage("java.lang.reflect")
                .orShould()
                .callMethod(Class.class, "forName", String.class)
                .check(RUNTIME);
    }
}
