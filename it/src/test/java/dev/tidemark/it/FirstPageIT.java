package dev.tidemark.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.it.servers.JavaProcess;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Does what the first page says, in an empty folder outside the checkout, with the page's own text. */
@Tag("once")
class FirstPageIT {
    private static List<String> blocks(String page, String language) {
        return Pattern.compile("```" + language + "\n(.*?)```", Pattern.DOTALL)
                .matcher(page)
                .results()
                .map(block -> block.group(1))
                .toList();
    }

    @Test
    void theProjectPrintsWhatThePageShows(@TempDir Path project) throws Exception {
        String page = Files.readString(Path.of("../docs/getting-started.md"));
        Path pom = Files.writeString(
                project.resolve("pom.xml"), blocks(page, "xml").get(0));
        Path sources = Files.createDirectories(project.resolve("src/main/java/clicks"));
        Files.writeString(sources.resolve("Clicks.java"), blocks(page, "java").get(0));
        List<String> command =
                new ArrayList<>(List.of(blocks(page, "sh").get(1).strip().split(" ", -1)));
        command.set(
                0,
                Path.of(System.getProperty("maven.home"), "bin", command.get(0)).toString());
        command.addAll(
                List.of("-B", "-f", pom.toString(), "-Dmaven.repo.local=" + System.getProperty("sample.repository")));

        assertThat(page)
                .contains("`src/main/java/clicks/Clicks.java`", ">" + System.getProperty("tidemark.version") + "<");
        try (JavaProcess maven = new JavaProcess(project, command)) {
            // Some builds of Maven print colour codes even in batch mode.
            assertThat(String.join("\n", maven.awaitOutput()).replaceAll("\\e\\[0m", ""))
                    .isEqualToIgnoringWhitespace(blocks(page, "text").get(0));
        }
    }
}
