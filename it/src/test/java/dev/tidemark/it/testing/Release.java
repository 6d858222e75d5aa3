package dev.tidemark.it.testing;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.tidemark.it.servers.JavaProcess;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The last release, taken from the repository's history. A test that needs it is skipped where there is none. */
public final class Release {
    private static final String COMMIT = "8074cb2";

    private Release() {}

    /** Copies one of its source folders into a new folder under {@code work}, and returns that. */
    public static Path sources(String path, Path work) throws Exception {
        Path sources = Files.createTempDirectory(work, "released");
        Path zip = Path.of(sources + ".zip");
        try (JavaProcess git = new JavaProcess(
                work, List.of("git", "-C", "..", "archive", "-o", zip.toString(), COMMIT + ":" + path))) {
            assumeTrue(git.awaitExit() == 0, "needs the repository's history");
        }
        try (FileSystem archive = FileSystems.newFileSystem(zip);
                Stream<Path> files = Files.walk(archive.getPath(""))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path copy = sources.resolve(file.toString());
                Files.createDirectories(copy.getParent());
                Files.copy(file, copy);
            }
        }
        return sources;
    }
}
