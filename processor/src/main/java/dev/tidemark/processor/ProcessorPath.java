package dev.tidemark.processor;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLConnection;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import javax.annotation.processing.Processor;

/** What the compiler has on its processor path beside us. None of it is loaded. */
final class ProcessorPath {
    private static final List<String> NAMES = read();

    private ProcessorPath() {}

    static boolean hasLombok() {
        return NAMES.stream().anyMatch(name -> name.startsWith("lombok."));
    }

    static boolean has(String file) {
        return ProcessorPath.class.getClassLoader().getResource(file) != null;
    }

    static boolean hasAnyAfter(Class<? extends Processor> processor) {
        return NAMES.indexOf(processor.getName()) < NAMES.size() - 1;
    }

    private static List<String> read() {
        List<String> lines = new ArrayList<>();
        try {
            ClassLoader loader = ProcessorPath.class.getClassLoader();
            for (URL file : Collections.list(loader.getResources("META-INF/services/" + Processor.class.getName()))) {
                URLConnection connection = file.openConnection();
                // A cached jar would stay open in a build daemon.
                connection.setUseCaches(false);
                try (InputStream in = connection.getInputStream()) {
                    new String(in.readAllBytes(), UTF_8).lines().forEach(lines::add);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return lines.stream()
                .map(line -> line.replaceFirst("#.*", "").strip())
                .filter(name -> !name.isEmpty())
                .distinct()
                .toList();
    }
}
