package dev.tidemark.processor.read;

import dev.tidemark.processor.model.StreamRules.Call;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Finds the annotation that says where the time is, for each class that a sealed type can be. */
final class Subtypes {
    private final Site sealed;
    private final Scope scope;
    private final Map<TypeElement, Site> times = new LinkedHashMap<>();

    private Subtypes(Site sealed, Scope scope) {
        this.sealed = sealed;
        this.scope = scope;
    }

    /** A class comes before those that it extends. */
    static Map<TypeElement, Site> of(Site sealed, Scope scope) throws Rejection {
        TypeElement type = sealed.owner();
        if (!isSealed(type)) {
            throw Kotlin.wrote(type) && type.getModifiers().contains(Modifier.ABSTRACT)
                    ? sealed.reject(Problem.KOTLIN_SEALED, type.getSimpleName())
                    : new Advice(scope, sealed).forMissingPath(type, Problem.NOT_SEALED);
        }
        new Attributes(sealed)
                .forbid(
                        "it says what a value means, and so belongs on each subtype's member",
                        ConversionReader.ATTRIBUTES);
        Subtypes subtypes = new Subtypes(sealed, scope);
        subtypes.visit(type);
        return subtypes.times;
    }

    /** A class's own member or path, or else the one that it inherits, from its superclass first. */
    static Optional<Site> timeOf(TypeElement type, Scope scope) throws Rejection {
        for (TypeElement declarer : scope.withSupertypes(type).toList()) {
            List<Site> sites = Site.allIn(declarer);
            List<Site> own = sites.stream()
                    .filter(site -> site.isOwnTime() && !site.leavesItToSubtypes())
                    .toList();
            // A class from a jar may never have met the processor.
            for (Site site : own) {
                new ShapeChecks(scope).check(site, sites);
            }
            if (!own.isEmpty()) {
                return Optional.of(own.get(0));
            }
        }
        return Optional.empty();
    }

    private void visit(TypeElement type) throws Rejection {
        boolean isSealed = isSealed(type);
        for (TypeMirror permitted : isSealed ? type.getPermittedSubclasses() : List.<TypeMirror>of()) {
            if (permitted.getKind() == TypeKind.ERROR) {
                throw sealed.reject(Problem.UNRESOLVED, permitted);
            }
            visit(Scope.elementOf((DeclaredType) permitted));
        }
        if (isSealed && type.getModifiers().contains(Modifier.ABSTRACT)) {
            return;
        }
        Site time = timeOf(type, scope)
                .orElseThrow(() -> sealed.reject(Problem.SUBTYPE_WITHOUT_TIME, type.getSimpleName(), sealed.name()));
        requireSameStream(time);
        times.put(type, time);
    }

    /** An enum whose constants have bodies is sealed too, over classes that have no names. */
    private static boolean isSealed(TypeElement type) {
        return type.getModifiers().contains(Modifier.SEALED) && type.getKind() != ElementKind.ENUM;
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
}
