package dev.tidemark.processor.read;

import static java.util.Objects.requireNonNull;

import dev.tidemark.processor.model.StreamRules.Call;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Types;

/** Finds the annotated member of each class that a sealed type can be. */
final class Subtypes {
    private final Site sealed;
    private final Types types;
    private final Map<TypeElement, Site> members = new LinkedHashMap<>();

    private Subtypes(Site sealed, Types types) {
        this.sealed = sealed;
        this.types = types;
    }

    /** A class comes before those that it extends. */
    static Map<TypeElement, Site> of(Site sealed, Types types) throws Rejection {
        new Attributes(sealed)
                .forbid(
                        "it says what a value means, and so belongs on each subtype's member",
                        ConversionReader.ATTRIBUTES);
        Subtypes subtypes = new Subtypes(sealed, types);
        subtypes.visit(sealed.owner());
        return subtypes.members;
    }

    private void visit(TypeElement type) throws Rejection {
        boolean isSealed = isSealed(type);
        for (TypeMirror permitted : isSealed ? type.getPermittedSubclasses() : List.<TypeMirror>of()) {
            if (permitted.getKind() == TypeKind.ERROR) {
                throw sealed.reject(Problem.UNRESOLVED, permitted);
            }
            visit(elementOf(permitted));
        }
        if (isSealed && type.getModifiers().contains(Modifier.ABSTRACT)) {
            return;
        }
        Site member = timeOf(type)
                .orElseThrow(() -> sealed.reject(Problem.SUBTYPE_WITHOUT_TIME, type.getSimpleName(), sealed.name()));
        requireSameStream(member);
        members.put(type, member);
    }

    /** An enum whose constants have bodies is sealed too, over classes that have no names. */
    static boolean isSealed(TypeElement type) {
        return type.getModifiers().contains(Modifier.SEALED) && type.getKind() != ElementKind.ENUM;
    }

    /** Its own, or else the one that it inherits, from its superclass first. */
    private Optional<Site> timeOf(TypeElement type) {
        return Site.allIn(type).stream()
                .filter(site -> !site.isStatic() && !site.isType())
                .findFirst()
                .or(() -> types.directSupertypes(type.asType()).stream()
                        .flatMap(supertype -> timeOf(elementOf(supertype)).stream())
                        .findFirst());
    }

    /** A member may repeat the type's attribute, for the sake of its own strategy. It may not differ. */
    private void requireSameStream(Site member) throws Rejection {
        Attributes own = new Attributes(member);
        for (StreamAttribute attribute : StreamAttribute.values()) {
            Call parents = attribute.read(new Attributes(sealed));
            if (own.has(attribute.key) && !Objects.equals(attribute.read(own), parents)) {
                throw own.reject(
                        attribute.key, Problem.SUBTYPE_CONFLICT, attribute.key, member.displayName(), sealed.name());
            }
        }
    }

    private TypeElement elementOf(TypeMirror type) {
        return (TypeElement) requireNonNull(types.asElement(type));
    }
}
