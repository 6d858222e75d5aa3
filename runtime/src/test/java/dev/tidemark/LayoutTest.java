package dev.tidemark;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.methods;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.tidemark.internal.generator.SplitObserver;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The arrows between the runtime's packages, as docs/architecture.md draws them. */
class LayoutTest {
    private static final JavaClasses RUNTIME = new ClassFileImporter().importPath("target/classes");

    @ParameterizedTest
    @CsvSource({
        "text, ''",
        "convert, ..internal.text",
        "watermark, ..internal.convert",
        "report, ..internal.text org.slf4j org.apache.flink.metrics",
        "compat, org.apache.flink..",
        "silence, ..internal.watermark",
        "observer, dev.tidemark ..internal.generator ..internal.silence ..internal.compat ..internal.report ..internal.watermark org.apache.flink.api.common.eventtime org.apache.flink.util",
        "generator, dev.tidemark ..internal.silence ..internal.report ..internal.watermark ..internal.convert ..internal.text org.apache.flink..",
        "strategy, dev.tidemark ..internal.observer ..internal.silence ..internal.generator ..internal.compat ..internal.report ..internal.watermark ..internal.convert ..internal.text org.apache.flink.api.common.. org.apache.flink.metrics.. org.apache.flink.util",
        "operator, dev.tidemark ..internal.report ..internal.strategy ..internal.compat org.apache.flink..",
        "generated, dev.tidemark ..internal.strategy ..internal.generator ..internal.convert org.apache.flink.."
    })
    void aPackageUsesOnlyWhatIsBelowIt(String name, String below) {
        String own = "dev.tidemark.internal." + name;
        String[] allowed = Stream.concat(
                        Stream.of(own, "java..", "org.jspecify.."),
                        Stream.of(below.split(" ", -1)).filter(each -> !each.isEmpty()))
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
    void thereAreNoOtherPackages() {
        classes()
                .should()
                .resideInAnyPackage(
                        "dev.tidemark",
                        "dev.tidemark.internal.[text|convert|watermark|report|compat|silence|generator|observer|strategy|operator|generated]")
                .check(RUNTIME);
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
