package dev.tidemark.processor.write;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PROTECTED;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeSpec;
import dev.tidemark.processor.model.Declaration;
import dev.tidemark.processor.model.Member;
import java.util.List;

/** Prints the nested class that reads a record's time. */
final class ReaderCode {
    private final Declaration declaration;
    private final OwnNames names;
    private final ConversionCode conversion;

    ReaderCode(Declaration declaration, OwnNames names, ConversionCode conversion) {
        this.declaration = declaration;
        this.names = names;
        this.conversion = conversion;
    }

    TypeSpec readerClass() {
        TypeSpec.Builder reader = TypeSpec.classBuilder(names.readerClass)
                .addModifiers(PRIVATE, STATIC, FINAL)
                .superclass(ParameterizedTypeName.get(RuntimeNames.GENERATED_READER, declaration.eventType()))
                .addField(SourceWriter.SERIAL_VERSION)
                .addMethod(MethodSpec.constructorBuilder()
                        .addStatement("super($S)", declaration.name())
                        .build())
                .addMethod(read());
        return (declaration.members().stream().allMatch(this::isWholeType) ? reader : reader.addMethod(memberOf()))
                .build();
    }

    private boolean isWholeType(Member member) {
        return member.recordType().equals(declaration.eventType());
    }

    private MethodSpec read() {
        MethodSpec.Builder read = MethodSpec.methodBuilder("read")
                .addAnnotation(Override.class)
                .addModifiers(PUBLIC)
                .returns(long.class)
                .addParameter(declaration.eventType(), names.event)
                .addParameter(RuntimeNames.READ_CONTEXT, names.context);
        List<Member> members = declaration.members();
        if (members.size() > 1) {
            // The code is Java 8, and Error Prone would ask for a pattern.
            read.addAnnotation(AnnotationSpec.builder(SuppressWarnings.class)
                    .addMember("value", "$S", "PatternMatchingInstanceof")
                    .build());
        }
        if (members.stream().anyMatch(Member::mayThrow)) {
            read.addException(Exception.class);
        }
        for (Member member : members.subList(0, members.size() - 1)) {
            read.beginControlFlow("if ($N instanceof $T)", names.event, member.recordType())
                    .addCode(statements(member))
                    .endControlFlow();
        }
        // The type is sealed, so no other is left.
        return read.addCode(statements(members.get(members.size() - 1))).build();
    }

    private CodeBlock statements(Member member) {
        RouteCode route = RouteCode.of(
                member,
                isWholeType(member)
                        ? CodeBlock.of("$N", names.event)
                        : CodeBlock.of("(($T) $N)", member.recordType(), names.event),
                names);
        return route.statements().toBuilder()
                .add(conversion.statements(member.conversion(), route.value()))
                .build();
    }

    private MethodSpec memberOf() {
        MethodSpec.Builder memberOf = MethodSpec.methodBuilder("memberOf")
                .addAnnotation(Override.class)
                .addModifiers(PROTECTED)
                .returns(String.class)
                .addParameter(Object.class, names.event);
        for (Member member : declaration.members()) {
            memberOf.beginControlFlow("if ($N instanceof $T)", names.event, member.recordType())
                    .addStatement("return $S", member.name())
                    .endControlFlow();
        }
        return memberOf.addStatement("return member()").build();
    }
}
