package dev.tidemark.processor.read;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.IntersectionType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** The user's classes, as a class that is generated in the package {@code home} sees them. */
record Scope(Elements elements, Types types, PackageElement home) {

    boolean canUse(Element element) {
        Set<Modifier> modifiers = element.getModifiers();
        return modifiers.contains(Modifier.PUBLIC)
                || (!modifiers.contains(Modifier.PRIVATE)
                        && elements.getPackageOf(element).equals(home));
    }

    boolean canName(TypeElement type) {
        return withOuter(type).allMatch(this::canUse);
    }

    /** The type of a field, or of what a method returns, with the holder's type arguments filled in. */
    TypeMirror typeOf(DeclaredType holder, Element member) {
        TypeMirror seen = types.asMemberOf(holder, member);
        TypeMirror type = seen instanceof ExecutableType method ? method.getReturnType() : seen;
        if (type.getKind() != TypeKind.WILDCARD) {
            return type;
        }
        TypeMirror bound = ((WildcardType) type).getExtendsBound();
        return bound == null ? declaredTypeOf(member) : bound;
    }

    /** The class and all its supertypes. Superclasses come before interfaces. */
    Stream<TypeElement> withSupertypes(TypeElement type) {
        Stream<TypeElement> inherited = Stream.concat(Stream.of(type.getSuperclass()), type.getInterfaces().stream())
                .filter(supertype -> supertype.getKind() == TypeKind.DECLARED)
                .flatMap(supertype -> withSupertypes(elementOf((DeclaredType) supertype)));
        return Stream.concat(Stream.of(type), inherited).distinct();
    }

    /** By name, since looking up a class that is absent is slow. */
    boolean isA(TypeMirror type, String qualifiedName) {
        return classesOf(type).stream()
                .flatMap(bound -> withSupertypes(elementOf(bound)))
                .anyMatch(supertype -> supertype.getQualifiedName().contentEquals(qualifiedName));
    }

    /** The classes whose members a value of this type has: itself, or its bounds. */
    static List<DeclaredType> classesOf(@Nullable TypeMirror type) {
        if (type == null) {
            return List.of();
        }
        return switch (type.getKind()) {
            case DECLARED -> List.of((DeclaredType) type);
            case TYPEVAR -> classesOf(((TypeVariable) type).getUpperBound());
            case WILDCARD -> classesOf(((WildcardType) type).getExtendsBound());
            case INTERSECTION ->
                ((IntersectionType) type)
                        .getBounds().stream()
                                .flatMap(bound -> classesOf(bound).stream())
                                .toList();
            default -> List.of();
        };
    }

    static TypeMirror declaredTypeOf(Element member) {
        return member instanceof ExecutableElement method ? method.getReturnType() : member.asType();
    }

    static TypeElement elementOf(DeclaredType type) {
        return (TypeElement) type.asElement();
    }

    static TypeElement declarerOf(Element member) {
        return (TypeElement) requireNonNull(member.getEnclosingElement());
    }

    static Stream<TypeElement> withOuter(Element type) {
        return Stream.iterate(type, TypeElement.class::isInstance, Element::getEnclosingElement)
                .map(TypeElement.class::cast);
    }
}
