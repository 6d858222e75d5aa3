package dev.tidemark.processor.model;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import java.util.List;

/**
 * One checked {@code @EventTime}.
 *
 * @param origin the qualified name of the type that the annotation stands in
 * @param name how messages name the time, such as {@code Click.timestamp}
 * @param hasSubtypes whether a stream's type may be narrower than {@code eventType}
 * @param members one; or for a sealed type, one for each subtype, the narrowest first
 * @param mentioned the user's classes that generated code names
 * @param suppressedWarnings the lint warnings that merely using the user's members would raise
 */
public record Declaration(
        ClassName generatedName,
        String origin,
        boolean isPublic,
        String name,
        TypeName eventType,
        boolean hasSubtypes,
        List<Member> members,
        StreamRules rules,
        List<ClassName> mentioned,
        List<String> suppressedWarnings) {

    public Declaration {
        members = List.copyOf(members);
        mentioned = List.copyOf(mentioned);
        suppressedWarnings = List.copyOf(suppressedWarnings);
    }
}
