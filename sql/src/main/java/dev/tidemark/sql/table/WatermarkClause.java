package dev.tidemark.sql.table;

import dev.tidemark.internal.check.DurationLiterals;
import dev.tidemark.sql.function.GuardedWatermarkFunction;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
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
import org.apache.flink.table.functions.FunctionDefinition;
import org.apache.flink.table.types.logical.LogicalTypeRoot;
import org.apache.flink.table.utils.EncodingUtils;
import org.jspecify.annotations.Nullable;

/** A table's WATERMARK clause, as far as it is its column less an interval, by subtraction or by our function. */
final class WatermarkClause {
    private static final String UNIT = "(?:DAY|HOUR|MINUTE|SECOND)";
    private static final String PRECISION = "S?(?: ?\\([\\d, ]+\\))?";
    private static final String INTERVAL =
            "INTERVAL \\+?'\\+?(?<amounts>\\d{1,9}(?:[ :]\\d\\d?){0,3}(?:\\.\\d{1,9})?)' (?<from>" + UNIT + ")"
                    + PRECISION + "(?: TO " + UNIT + PRECISION + ")?";

    private static final List<TimeUnit> FIELDS =
            Arrays.asList(TimeUnit.DAYS, TimeUnit.HOURS, TimeUnit.MINUTES, TimeUnit.SECONDS);

    private static final long EXAMPLE_MILLIS = 5000;

    final Column column;
    final boolean callsFunction;

    /** Null if the clause has another form. */
    final @Nullable Duration interval;

    WatermarkClause(ResolvedSchema schema) {
        WatermarkSpec spec = schema.getWatermarkSpecs().get(0);
        column = schema.getColumn(spec.getRowtimeAttribute()).orElseThrow(IllegalStateException::new);
        ResolvedExpression expression = spec.getWatermarkExpression();
        callsFunction = expression.asSummaryString().toUpperCase(Locale.ROOT).contains(GuardedWatermarkFunction.NAME);
        // The Table API has a tree of expressions. SQL's is the planner's own, and gives only its text.
        interval = expression instanceof CallExpression || expression instanceof LocalReferenceExpression
                ? intervalInTree(expression)
                : intervalInText(expression.asSerializableString());
    }

    private @Nullable Duration intervalInTree(ResolvedExpression expression) {
        if (expression instanceof LocalReferenceExpression) {
            return ((LocalReferenceExpression) expression).getName().equals(column.getName()) ? Duration.ZERO : null;
        }
        FunctionDefinition function =
                expression instanceof CallExpression ? ((CallExpression) expression).getFunctionDefinition() : null;
        List<ResolvedExpression> operands = expression.getResolvedChildren();
        boolean takesLiteral =
                (BuiltInFunctionDefinitions.MINUS.equals(function) || function instanceof GuardedWatermarkFunction)
                        && Duration.ZERO.equals(intervalInTree(operands.get(0)))
                        && operands.get(1) instanceof ValueLiteralExpression;
        return takesLiteral
                ? ((ValueLiteralExpression) operands.get(1))
                        .getValueAs(Duration.class)
                        .filter(each -> !each.isNegative())
                        .orElse(null)
                : null;
    }

    /** The text is as Flink writes it out. */
    private @Nullable Duration intervalInText(String text) {
        String name = Pattern.quote(EncodingUtils.escapeIdentifier(column.getName()));
        if (text.matches(name)) {
            return Duration.ZERO;
        }
        String form = callsFunction
                ? "`?(?i:" + GuardedWatermarkFunction.NAME + ")`?\\(" + name + ", " + INTERVAL + "(?:, '\\w+')?\\)"
                : name + " - " + INTERVAL;
        Matcher parts = Pattern.compile(form).matcher(text);
        if (!parts.matches()) {
            return null;
        }
        int field = FIELDS.indexOf(TimeUnit.valueOf(parts.group("from") + "S"));
        long millis = 0;
        for (String amount : parts.group("amounts").split("[ :]", -1)) {
            millis += new BigDecimal(amount)
                    .multiply(BigDecimal.valueOf(FIELDS.get(field++).toMillis(1)))
                    .longValue();
        }
        return Duration.ofMillis(millis);
    }

    /** The clause that would guard the table. If the interval is not known, it has an example. */
    String withFunction(boolean isChangelog) {
        String name = column.getName().matches("[\\w .-]+") ? EncodingUtils.escapeIdentifier(column.getName()) : "ts";
        return String.format(
                "WATERMARK FOR %s AS %s(%1$s, %s%s)",
                name,
                GuardedWatermarkFunction.NAME,
                DurationLiterals.asInterval(interval == null ? EXAMPLE_MILLIS : interval.toMillis()),
                isChangelog ? ", 'changelog'" : "");
    }

    /** Whether the column is a {@code TIMESTAMP}, whose values are local times in a zone that Flink does not know. */
    boolean isLocal() {
        return column.getDataType().getLogicalType().getTypeRoot() == LogicalTypeRoot.TIMESTAMP_WITHOUT_TIME_ZONE;
    }
}
