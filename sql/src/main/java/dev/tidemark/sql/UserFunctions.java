package dev.tidemark.sql;

import java.util.Arrays;
import java.util.List;
import org.apache.flink.table.expressions.CallExpression;
import org.apache.flink.table.expressions.ResolvedExpression;
import org.apache.flink.table.functions.FunctionContext;
import org.apache.flink.table.functions.UserDefinedFunction;

/**
 * A time that is computed within a source is computed twice, and a function gets no job parameters or cached files there.
 * This finds the functions to which that could make a difference.
 */
final class UserFunctions {
    private UserFunctions() {}

    static boolean mayDifferInASource(ResolvedExpression expression) {
        try {
            boolean isSql = expression.getClass().getSimpleName().equals("RexNodeExpression");
            return isSql ? inPlannersTree(call(expression, "getRexNode")) : inTree(expression);
        } catch (ReflectiveOperationException e) {
            return true;
        }
    }

    private static boolean inTree(ResolvedExpression expression) throws ReflectiveOperationException {
        boolean found = expression instanceof CallExpression
                && mayDiffer(((CallExpression) expression).getFunctionDefinition());
        for (ResolvedExpression operand : expression.getResolvedChildren()) {
            found |= mayDifferInASource(operand);
        }
        return found;
    }

    /** Calcite's classes are in a class loader of the planner's own. */
    private static boolean inPlannersTree(Object node) throws ReflectiveOperationException {
        if (has(node, "getReferenceExpr")) {
            return inPlannersTree(call(node, "getReferenceExpr"));
        }
        if (!has(node, "getOperands")) {
            return false;
        }
        Object operator = call(node, "getOperator");
        // The second is for functions that were registered in Flink 1's old way.
        String getter = has(operator, "getDefinition") ? "getDefinition" : "scalarFunction";
        boolean found = has(operator, getter) && mayDiffer(call(operator, getter));
        for (Object operand : (List<?>) call(node, "getOperands")) {
            found |= inPlannersTree(operand);
        }
        return found;
    }

    private static boolean mayDiffer(Object function) throws NoSuchMethodException {
        return function instanceof UserDefinedFunction
                && !(function instanceof EventTimeFunction)
                && (!((UserDefinedFunction) function).isDeterministic()
                        || function.getClass()
                                        .getMethod("open", FunctionContext.class)
                                        .getDeclaringClass()
                                != UserDefinedFunction.class);
    }

    private static boolean has(Object object, String getter) {
        return Arrays.stream(object.getClass().getMethods())
                .anyMatch(method -> method.getName().equals(getter));
    }

    private static Object call(Object object, String getter) throws ReflectiveOperationException {
        return object.getClass().getMethod(getter).invoke(object);
    }
}
