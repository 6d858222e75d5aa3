package dev.tidemark.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tidemark.example.testing.Flink;
import dev.tidemark.it.testing.Sql;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.types.Row;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;

/** {@code EVENT_TIME} on the annotation's own cases: all those that need no more than a pattern and a zone. */
class SqlFunctionsIT {
    private static final Pattern ATTRIBUTES =
            Pattern.compile("(?:pattern = \"([^\"]*)\")?(?:, )?(?:zone = \"([^\"]*)\")?");

    private static String unescape(String literal) {
        return Pattern.compile("\\\\u(\\p{XDigit}{4})")
                .matcher(literal.substring(1, literal.length() - 1))
                .replaceAll(escape -> Character.toString(Integer.parseInt(escape.group(1), 16)))
                .translateEscapes();
    }

    private static String call(String attributes) {
        Matcher given = ATTRIBUTES.matcher(attributes);
        assertThat(given.matches()).isTrue();
        return Stream.of(given.group(1) == null && given.group(2) != null ? "ISO8601" : given.group(1), given.group(2))
                .filter(Objects::nonNull)
                .map(literal -> ", '" + literal.replace("'", "''") + "'")
                .collect(Collectors.joining("", "TRY_EVENT_TIME(f0", ")"));
    }

    @Test
    void itGivesTheInstantOrNull() throws Exception {
        List<String[]> cases = Files.readAllLines(Path.of("src/test/resources/cases/time-text.tsv")).stream()
                .map(line -> line.split("\t", -1))
                .filter(row -> ATTRIBUTES.matcher(row[0]).matches() && row[1].matches("\"([^\"\\\\]|\\\\.)*\""))
                .toList();
        List<String> calls = cases.stream().map(row -> call(row[0])).distinct().toList();
        Sql sql = new Sql(true, 1);
        sql.tables.createTemporaryView(
                "texts",
                sql.env.fromData(cases.stream().map(row -> unescape(row[1])).toList(), Types.STRING));

        List<Row> results = Flink.collect(
                sql.tables.toDataStream(sql.tables.sqlQuery("SELECT " + String.join(", ", calls) + " FROM texts")));

        assertThat(results).hasSameSizeAs(cases).hasSizeGreaterThan(120);
        SoftAssertions.assertSoftly(softly -> {
            for (int i = 0; i < cases.size(); i++) {
                String[] row = cases.get(i);
                softly.assertThat(results.get(i).getField(calls.indexOf(call(row[0]))))
                        .as("%s with %s", row[1], row[0])
                        .isEqualTo(row[2].matches("-?\\d+") ? Instant.ofEpochMilli(Long.parseLong(row[2])) : null);
            }
        });
    }

    @Test
    void theStrictFormPassesNullOnAndFailsOnInvalidTextWithTheReason() throws Exception {
        String query = "SELECT EVENT_TIME(s, 'yyyy-MM-dd', 'UTC') FROM (VALUES ('2024-03-05'), (%s)) AS t(s)";

        assertThat(new Sql(true, 1).rows(query.formatted("CAST(NULL AS STRING)")))
                .containsExactly("2024-03-05T00:00:00Z", "null");
        assertThatThrownBy(() -> new Sql(true, 1).rows(query.formatted("'2024-02-30'")))
                .rootCause()
                .hasMessageContainingAll("EVENT_TIME: \"2024-02-30\" is not a real time", "call TRY_EVENT_TIME");
    }
}
