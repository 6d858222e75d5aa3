package dev.tidemark.sql;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.flink.table.catalog.Column;
import org.apache.flink.table.catalog.ResolvedSchema;
import org.apache.flink.table.catalog.WatermarkSpec;
import org.apache.flink.table.expressions.CallExpression;
import org.apache.flink.table.expressions.LocalReferenceExpression;
import org.apache.flink.table.expressions.ResolvedExpression;
import org.apache.flink.table.expressions.ValueLiteralExpression;
import org.apache.flink.table.functions.BuiltInFunctionDefinitions;
import org.apache.flink.table.types.logical.LogicalTypeRoot;
import org.apache.flink.table.utils.EncodingUtils;
import org.jspecify.annotations.Nullable;

/** A clause of the form {@code WATERMARK FOR t AS t - INTERVAL …}, in which the interval may be left out. */
final class WatermarkClause {
    private static final String UNIT = "(DAY|HOUR|MINUTE|SECOND)S?(?: ?\\([\\d, ]+\\))?";

    /** As Flink writes it out, after the column. */
    private static final Pattern MINUS_INTERVAL = Pattern.compile(
            " - INTERVAL \\+?'\\+?(\\d{1,9}(?:[ :]\\d\\d?){0,3}(?:\\.\\d{1,9})?)' " + UNIT + "(?: TO " + UNIT + ")?");

    private static final List<TimeUnit> FIELDS =
            Arrays.asList(TimeUnit.DAYS, TimeUnit.HOURS, TimeUnit.MINUTES, TimeUnit.SECONDS);

    final Column column;
    final Duration interval;

    private WatermarkClause(Column column, Duration interval) {
        this.column = column;
        this.interval = interval;
    }

    static WatermarkClause of(ResolvedSchema schema) throws CannotGuard {
        if (schema.getWatermarkSpecs().isEmpty()) {
            throw new CannotGuard("it has no WATERMARK clause");
        }
        WatermarkSpec spec = schema.getWatermarkSpecs().get(0);
        String name = spec.getRowtimeAttribute();
        ResolvedExpression expression = spec.getWatermarkExpression();
        // The Table API has a tree of expressions. SQL's is the planner's own, and gives only its text.
        Duration interval = expression instanceof CallExpression || expression instanceof LocalReferenceExpression
                ? intervalInTree(expression, name)
                : intervalInText(expression.asSerializableString(), name);
        if (interval == null) {
            throw new CannotGuard("its watermark is not its time column, or that less an INTERVAL of days to seconds");
        }
        return new WatermarkClause(schema.getColumn(name).orElseThrow(IllegalStateException::new), interval);
    }

    private static @Nullable Duration intervalInTree(ResolvedExpression expression, String column) {
        if (expression instanceof LocalReferenceExpression) {
            return ((LocalReferenceExpression) expression).getName().equals(column) ? Duration.ZERO : null;
        }
        List<ResolvedExpression> operands = expression.getResolvedChildren();
        boolean isMinusLiteral = expression instanceof CallExpression
                && ((CallExpression) expression).getFunctionDefinition().equals(BuiltInFunctionDefinitions.MINUS)
                && Duration.ZERO.equals(intervalInTree(operands.get(0), column))
                && operands.get(1) instanceof ValueLiteralExpression;
        return isMinusLiteral
                ? ((ValueLiteralExpression) operands.get(1))
                        .getValueAs(Duration.class)
                        .filter(each -> !each.isNegative())
                        .orElse(null)
                : null;
    }

    private static @Nullable Duration intervalInText(String text, String column) {
        String quoted = EncodingUtils.escapeIdentifier(column);
        if (text.equals(quoted)) {
            return Duration.ZERO;
        }
        Matcher interval = MINUS_INTERVAL.matcher(text.startsWith(quoted) ? text.substring(quoted.length()) : "");
        if (!interval.matches()) {
            return null;
        }
        int field = FIELDS.indexOf(TimeUnit.valueOf(interval.group(2) + "S"));
        long millis = 0;
        for (String amount : interval.group(1).split("[ :]", -1)) {
            millis += new BigDecimal(amount)
                    .multiply(BigDecimal.valueOf(FIELDS.get(field++).toMillis(1)))
                    .longValue();
        }
        return Duration.ofMillis(millis);
    }

    /** Whether the column is a {@code TIMESTAMP}, whose values are local times in a zone that Flink does not know. */
    boolean isLocal() {
        return column.getDataType().getLogicalType().getTypeRoot() == LogicalTypeRoot.TIMESTAMP_WITHOUT_TIME_ZONE;
    }
}
