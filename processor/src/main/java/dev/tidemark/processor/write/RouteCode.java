package dev.tidemark.processor.write;

import com.palantir.javapoet.CodeBlock;
import dev.tidemark.processor.model.Access;
import dev.tidemark.processor.model.Member;
import java.util.ArrayList;
import java.util.List;

/**
 * The code that gets from a record to the value of its time. It reads each member once.
 *
 * @param statements what must run first: a variable and a check for each member on the way
 */
record RouteCode(CodeBlock statements, CodeBlock value) {

    static RouteCode of(Member member, CodeBlock event, OwnNames names) {
        CodeBlock.Builder code = CodeBlock.builder();
        List<String> path = new ArrayList<>();
        CodeBlock holder = event;
        for (Member.Step step : member.way()) {
            path.add(step.name());
            String variable = names.variable(step.name());
            requireSet(code, step.access(), holder, path);
            code.addStatement("$T $N = $L", step.type(), variable, read(step.access(), holder));
            if (!(step.access() instanceof Access.ProtobufField)) {
                throwIf(code, CodeBlock.of("$N == null", variable), path, "null");
            }
            holder = CodeBlock.of("$N", variable);
        }
        path.add(member.lastStep());
        requireSet(code, member.access(), holder, path);
        return new RouteCode(code.build(), read(member.access(), holder));
    }

    private static void requireSet(CodeBlock.Builder code, Access access, CodeBlock holder, List<String> path) {
        if (access instanceof Access.ProtobufField field) {
            throwIf(code, CodeBlock.of("!$L.$N()", holder, field.isSet()), path, "unset");
        }
    }

    private static void throwIf(CodeBlock.Builder code, CodeBlock condition, List<String> path, String state) {
        code.beginControlFlow("if ($L)", condition)
                .addStatement("throw missing($S)", String.join(".", path) + " is " + state)
                .endControlFlow();
    }

    private static CodeBlock read(Access access, CodeBlock holder) {
        if (access instanceof Access.StaticMethod method) {
            return CodeBlock.of("$T.$N($L)", method.owner(), method.name(), holder);
        }
        return CodeBlock.of(access instanceof Access.Field ? "$L.$N" : "$L.$N()", holder, access.name());
    }
}
