package dev.tidemark.processor.model;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import java.util.List;

/**
 * One checked {@code @EventTime}.
 *
 * @param member how messages name the time, such as {@code Click.timestamp}
 * @param hasSubtypes whether a stream's type may be narrower than {@code eventType}
 * @param mentioned the user's classes that generated code names
 * @param suppressedWarnings the lint warnings that merely using the user's member would raise
 */
public record Declaration(
        ClassName generatedName,
        boolean isPublic,
        String member,
        TypeName eventType,
        boolean hasSubtypes,
        Access access,
        Conversion conversion,
        StreamRules rules,
        List<ClassName> mentioned,
        List<String> suppressedWarnings) {

    public Declaration {
        mentioned = List.copyOf(mentioned);
        suppressedWarnings = List.copyOf(suppressedWarnings);
    }
}
