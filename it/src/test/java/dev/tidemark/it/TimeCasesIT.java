package dev.tidemark.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.tidemark.it.servers.JavaProcess;
import dev.tidemark.it.testing.Javac;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each row of the case files is compiled and run by each JDK, under a foreign default locale and zone. */
@Tag("once")
class TimeCasesIT {
    private static final List<String> FOREIGN =
            List.of("-Duser.language=tr", "-Duser.country=TR", "-Duser.timezone=Pacific/Chatham");

    private static final Pattern PRODUCER =
            Pattern.compile("\\| `([^`]+)` \\| `(\\w+)` \\| `@EventTime(?:\\((.*)\\))?` \\|");

    private static final String PROGRAM = """
            import static java.util.concurrent.TimeUnit.*;
            import dev.tidemark.*;

            public class Cases {
            %s
                static void print(java.util.function.LongSupplier time) {
                    try {
                        System.out.println(time.getAsLong());
                    } catch (InvalidEventTimeException e) {
                        System.out.println("invalid: " + e.getMessage());
                    }
                }

                public static void main(String[] args) {
            %s
                }
            }""";

    /** @param expected epoch milliseconds, or a part of the message that refuses the value */
    private record Case(String type, String attributes, String value, String expected) {}

    private static List<Case> cases() throws IOException {
        List<Case> cases = new ArrayList<>();
        rows("time-text.tsv").forEach(row -> cases.add(new Case("String", row[0], row[1], row[2])));
        rows("time-values.tsv").forEach(row -> cases.add(new Case(row[0], row[1], row[2], row[3])));
        cases.addAll(producersInTheDocs());
        return cases;
    }

    /** Each row of that table spells one instant, in whatever year is inferred. */
    private static List<Case> producersInTheDocs() throws IOException {
        ZonedDateTime meant = ZonedDateTime.parse("2024-03-05T10:15:30Z");
        ZonedDateTime limit = ZonedDateTime.now(ZoneOffset.UTC).plusDays(31);
        int year = limit.getYear() - (meant.withYear(limit.getYear()).getDayOfYear() > limit.getDayOfYear() ? 1 : 0);
        List<Case> cases = PRODUCER.matcher(Files.readString(Path.of("../docs/text.md")))
                .results()
                .map(row -> {
                    String attributes = Objects.toString(row.group(3), "");
                    String literal = switch (row.group(2)) {
                        case "String" -> '"' + row.group(1) + '"';
                        case "long" -> row.group(1) + "L";
                        default -> row.group(1);
                    };
                    ZonedDateTime time = attributes.contains("inferYear") ? meant.withYear(year) : meant;
                    return new Case(
                            row.group(2),
                            attributes,
                            literal,
                            "" + time.toInstant().toEpochMilli());
                })
                .toList();
        assertThat(cases).hasSizeGreaterThan(10);
        return cases;
    }

    private static List<String[]> rows(String file) throws IOException {
        return Files.readAllLines(Path.of("src/test/resources/cases", file)).stream()
                .skip(1)
                .map(line -> line.split("\t", -1))
                .toList();
    }

    private static String program(List<Case> cases) {
        StringBuilder types = new StringBuilder();
        StringBuilder calls = new StringBuilder();
        for (int i = 0; i < cases.size(); i++) {
            Case row = cases.get(i);
            types.append("record C%s(@EventTime(%s) %s time) {}\n".formatted(i, row.attributes, row.type));
            calls.append("print(() -> Cases_C%sEventTime.timestampOf(new C%1$s(%s)));\n".formatted(i, row.value));
        }
        return PROGRAM.formatted(types, calls);
    }

    @ParameterizedTest
    @ValueSource(strings = {"java.home", "tidemark.jdk25"})
    void givesTheInstantOrSaysWhyNot(String jdkProperty, @TempDir Path folder) throws Exception {
        assumeTrue(System.getProperty(jdkProperty) != null, "needs -D" + jdkProperty);
        Path jdk = Path.of(System.getProperty(jdkProperty));
        List<Case> cases = cases();
        Path sources = Files.createDirectory(folder.resolve("sources"));
        Files.writeString(sources.resolve("Cases.java"), program(cases));
        Path classes = Javac.compile(
                jdk,
                sources,
                Javac.libraries(),
                folder,
                FOREIGN.stream().map(option -> "-J" + option).toArray(String[]::new));

        List<String> command = new ArrayList<>(List.of(jdk.resolve("bin/java").toString()));
        command.addAll(FOREIGN);
        command.addAll(List.of("-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8"));
        command.addAll(List.of("-cp", Javac.path(classes, Javac.libraries()), "Cases"));
        try (JavaProcess program = new JavaProcess(folder, command)) {
            check(cases, program.awaitOutput());
        }
    }

    private static void check(List<Case> cases, List<String> results) {
        assertThat(results).hasSameSizeAs(cases);
        SoftAssertions.assertSoftly(softly -> {
            for (int i = 0; i < cases.size(); i++) {
                Case row = cases.get(i);
                if (row.expected.matches("-?\\d+")) {
                    softly.assertThat(results.get(i)).as("%s", row).isEqualTo(row.expected);
                } else {
                    softly.assertThat(results.get(i)).as("%s", row).contains("invalid: ", row.expected);
                }
            }
        });
    }
}
