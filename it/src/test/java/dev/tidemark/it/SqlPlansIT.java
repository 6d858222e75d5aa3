package dev.tidemark.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.it.testing.Sql;
import dev.tidemark.it.testing.TableKind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.flink.streaming.api.graph.StreamNode;
import org.apache.flink.table.api.ExplainDetail;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SqlPlansIT {
    // A plan has other numbers in brackets, which an id can happen to equal.
    private static final Pattern ID_IN_PLAN = Pattern.compile("(?<=\"(?:id|source|target)\" : )\\d+");
    private static final Pattern ID_OF_OPERATOR = Pattern.compile("(?<=\\[|uid )\\d+");

    /** Flink counts the nodes of all plans in a JVM together, so they are numbered again in the order of the text. */
    private static String renumbered(Pattern where, String text) {
        List<String> ids = new ArrayList<>();
        return where.matcher(text).replaceAll(id -> {
            if (!ids.contains(id.group())) {
                ids.add(id.group());
            }
            return "#" + ids.indexOf(id.group());
        });
    }

    private static List<String> describe(TableKind kind, Sql sql) {
        List<String> description = new ArrayList<>();
        description.add(sql.tables.explainSql(kind.insert(), ExplainDetail.CHANGELOG_MODE));
        // A compiled plan has the table's options, among which only the connector's name may differ.
        description.add(
                renumbered(ID_IN_PLAN, sql.tables.compilePlanSql(kind.insert()).asJsonString())
                        .replaceAll("\\s*\"(tidemark\\.)?connector\" : \"[\\w-]+\"|,(?=\\n)", ""));
        sql.tables.createStatementSet().addInsertSql(kind.insert()).attachAsDataStream();
        description.add(renumbered(
                ID_OF_OPERATOR,
                sql.env.getStreamGraph().getStreamNodes().stream()
                        .sorted(Comparator.comparing(StreamNode::getId))
                        .map(node -> node.getOperatorName() + ", uid " + node.getTransformationUID() + ", "
                                + node.getParallelism())
                        .toList()
                        .toString()));
        return description;
    }

    @ParameterizedTest
    @EnumSource
    void explainTheCompiledPlanAndTheOperatorsWithTheirUidsAreThoseOfThePlainTable(TableKind kind) {
        List<String> plain = describe(kind, kind.create(false));

        assertThat(describe(kind, kind.create(true))).isEqualTo(plain);
        assertThat(describe(kind, kind.createWithConnector())).isEqualTo(plain);
    }
}
