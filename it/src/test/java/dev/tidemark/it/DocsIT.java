package dev.tidemark.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.internal.check.ValueProblem;
import dev.tidemark.processor.read.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the docs to the code. */
@Tag("once")
class DocsIT {
    private static final Path ROOT = Path.of("..");
    private static final Pattern CODE_BLOCK =
            Pattern.compile("```(?:java|xml|kotlin|groovy|scala|json|sql)\n(.*?)```", Pattern.DOTALL);
    private static final Pattern LINK = Pattern.compile("\\]\\(([^)#:]*)(?:#([^)]*))?\\)");

    private static String builtSources;

    @BeforeAll
    static void readSources() throws IOException {
        StringBuilder all = new StringBuilder();
        for (String folder : List.of("example/src", "it/src", "it/samples", "processor/src/test/resources/golden")) {
            try (Stream<Path> files = Files.walk(ROOT.resolve(folder))) {
                for (Path file : files.filter(DocsIT::isSource).toList()) {
                    all.append(Files.readString(file));
                }
            }
        }
        builtSources =
                withoutSpace(all.toString().replace("@project.version@", System.getProperty("tidemark.version")));
    }

    private static boolean isSource(Path file) {
        return file.toString().matches(".*\\.(java|xml|kt|kts|scala|avsc|sql)")
                && !file.toString().contains("target");
    }

    private static String withoutSpace(String code) {
        return code.replaceAll("\\s", "");
    }

    /** The first page is a source itself, which {@link FirstPageIT} builds. */
    static Stream<Path> pagesThatQuote() throws IOException {
        return pages().stream().filter(page -> !page.endsWith("getting-started.md"));
    }

    static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
            return Stream.concat(
                            Stream.of(ROOT.resolve("README.md")),
                            docs.filter(page -> page.toString().endsWith(".md")))
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("pagesThatQuote")
    void everyCodeSampleStandsInASourceThatTheBuildCompiles(Path page) throws IOException {
        Stream<String> samples = CODE_BLOCK
                .matcher(Files.readString(page))
                .results()
                .flatMap(block -> Arrays.stream(block.group(1).split("\n\n", -1)));

        assertThat(samples.filter(sample -> !builtSources.contains(withoutSpace(sample))))
                .isEmpty();
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyLinkLeadsSomewhere(Path page) throws IOException {
        for (MatchResult link : LINK.matcher(Files.readString(page)).results().toList()) {
            Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
            assertThat(target).exists();
            if (link.group(2) != null) {
                Stream<String> anchors = Files.readAllLines(target).stream()
                        .filter(line -> line.startsWith("#"))
                        .map(heading -> heading.toLowerCase(Locale.ROOT)
                                .replaceAll("[^\\w -]", "")
                                .strip()
                                .replace(' ', '-'));
                assertThat(anchors).contains(link.group(2));
            }
        }
    }

    @Test
    void everyJarAndDependencyHasThisVersion() throws IOException {
        Pattern version = Pattern.compile("(?:tidemark-\\w+-|<tidemark.version>)(\\d+\\.\\d+\\.\\d+)");
        StringBuilder docs = new StringBuilder();
        for (Path page : pages()) {
            docs.append(Files.readString(page));
        }

        assertThat(version.matcher(docs).results().map(found -> found.group(1)))
                .containsOnly(System.getProperty("tidemark.version"));
    }

    @Test
    void eachErrorTagHasOneEntry() throws IOException {
        Stream<String> documented = Pattern.compile("(?m)^\\| `(Tidemark\\w+)`")
                .matcher(Files.readString(ROOT.resolve("docs/errors.md")))
                .results()
                .map(row -> row.group(1));

        assertThat(documented)
                .containsExactlyInAnyOrderElementsOf(Stream.concat(
                                Arrays.stream(Problem.values()).map(Problem::tag),
                                Arrays.stream(ValueProblem.values()).map(ValueProblem::tag))
                        .toList());
    }
}
