package dev.tidemark.processor;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.Arguments;

/** Reads the tab-separated cases that tests share. */
final class Tables {
    private Tables() {}

    static Stream<Arguments> rows(String name) throws IOException {
        return Files.readAllLines(Path.of("src/test/resources/cases", name)).stream()
                .skip(1)
                .map(line -> Arguments.of((Object[]) line.split("\t", -1)));
    }
}
