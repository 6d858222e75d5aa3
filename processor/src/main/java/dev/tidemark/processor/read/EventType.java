package dev.tidemark.processor.read;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;
import org.jspecify.annotations.Nullable;

/**
 * The type of the records that a declaration serves.
 *
 * @param mentioned every class that generated code has to name in order to reach the member
 */
record EventType(TypeName name, boolean hasSubtypes, boolean isRaw, List<TypeElement> mentioned) {

    /** For a static method. */
    static EventType ofParameter(Site site) {
        TypeMirror parameter =
                ((ExecutableElement) site.member()).getParameters().get(0).asType();
        List<TypeElement> mentioned = Stream.concat(
                        Stream.of(site.owner()), partsOf(parameter).map(DeclaredType::asElement))
                .flatMap(Scope::withOuter)
                .toList();
        TypeName name = TypeName.get(parameter).box();
        boolean hasSubtypes = parameter instanceof DeclaredType declared
                && (!isFinal(declared.asElement())
                        || declared.getTypeArguments().stream()
                                .anyMatch(argument -> argument.getKind() == TypeKind.WILDCARD));
        boolean isRaw = partsOf(parameter)
                .anyMatch(part -> part.getTypeArguments().isEmpty()
                        && !((TypeElement) part.asElement()).getTypeParameters().isEmpty());
        return new EventType(name, hasSubtypes, isRaw, mentioned);
    }

    static EventType of(TypeElement type) {
        TypeName name = withWildcards(type);
        return new EventType(
                name,
                !isFinal(type) || name instanceof ParameterizedTypeName,
                false,
                Scope.withOuter(type).toList());
    }

    boolean isPublic() {
        return mentioned.stream().allMatch(type -> type.getModifiers().contains(Modifier.PUBLIC));
    }

    /** The class types within a type: itself, its arguments, their bounds and so on. */
    private static Stream<DeclaredType> partsOf(@Nullable TypeMirror type) {
        if (type == null) {
            return Stream.empty();
        }
        return switch (type.getKind()) {
            case DECLARED, ERROR ->
                Stream.concat(
                        Stream.of((DeclaredType) type),
                        ((DeclaredType) type).getTypeArguments().stream().flatMap(EventType::partsOf));
            case ARRAY -> partsOf(((ArrayType) type).getComponentType());
            case WILDCARD ->
                Stream.concat(
                        partsOf(((WildcardType) type).getExtendsBound()),
                        partsOf(((WildcardType) type).getSuperBound()));
            default -> Stream.empty();
        };
    }

    private static boolean isFinal(Element type) {
        return type.getModifiers().contains(Modifier.FINAL) || type.getKind() == ElementKind.RECORD;
    }

    /** {@code Envelope<?>} for {@code Envelope<T>}. The wildcard takes on the variable's bounds. */
    private static TypeName withWildcards(TypeElement type) {
        List<TypeName> wildcards =
                Collections.nCopies(type.getTypeParameters().size(), WildcardTypeName.subtypeOf(Object.class));
        if (((DeclaredType) type.asType()).getEnclosingType().getKind() == TypeKind.DECLARED
                && withWildcards((TypeElement) requireNonNull(type.getEnclosingElement()))
                        instanceof ParameterizedTypeName outer) {
            return outer.nestedClass(type.getSimpleName().toString(), wildcards);
        }
        ClassName name = ClassName.get(type);
        return wildcards.isEmpty() ? name : ParameterizedTypeName.get(name, wildcards.toArray(TypeName[]::new));
    }
}
