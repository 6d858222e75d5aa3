package dev.tidemark.processor.read;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.PrimitiveType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/** Finds the field or method through which generated code reads the annotated member. */
final class AccessorFinder {
    private final Elements elements;
    private final Types types;

    private final boolean lombokRuns;

    AccessorFinder(Elements elements, Types types, boolean lombokRuns) {
        this.lombokRuns = lombokRuns;
        this.elements = elements;
        this.types = types;
    }

    Element find(Site site) throws Rejection {
        Element accessor = site.member().getKind().isField() ? findForField(site) : site.member();
        if (accessor instanceof ExecutableElement method) {
            checkThrows(site, method);
        }
        return accessor;
    }

    /** Rejects an accessor whose declared exceptions generated code could not pass on. */
    private void checkThrows(Site site, ExecutableElement accessor) throws Rejection {
        for (TypeMirror thrown : accessor.getThrownTypes()) {
            if (!isSubtype(thrown, Exception.class) && !isSubtype(thrown, Error.class)) {
                throw site.reject(Problem.THROWS, accessor.getSimpleName() + "()", thrown);
            }
        }
    }

    private boolean isSubtype(TypeMirror type, Class<?> of) {
        return types.isSubtype(type, elements.getTypeElement(of.getName()).asType());
    }

    private Element findForField(Site site) throws Rejection {
        boolean isPrivate = site.member().getModifiers().contains(Modifier.PRIVATE);
        boolean needsLombok = Lombok.promisesGetter(site) && (isPrivate || Lombok.couldMakePrivate(site));
        if (needsLombok && !lombokRuns && getter(site).isEmpty()) {
            throw site.reject(Problem.LOMBOK_MISSING, site.displayName());
        }
        // The annotation describes the field. A getter might convert the value, so it is the second choice.
        if (!isPrivate) {
            return site.member();
        }
        return getter(site)
                .orElseThrow(() -> site.reject(
                        Problem.NO_GETTER,
                        site.displayName(),
                        site.member().asType(),
                        "get" + Names.capitalise(site.name()),
                        needsLombok ? " If lombok.config sets a prefix, repeat that in @Accessors." : ""));
    }

    /** Exact names come first, and the type's own methods before inherited ones. */
    private Optional<ExecutableElement> getter(Site site) {
        return exactGetter(site, site.owner().getEnclosedElements()).or(() -> {
            List<ExecutableElement> methods = ElementFilter.methodsIn(elements.getAllMembers(site.owner())).stream()
                    .filter(method -> !readsHiddenField(method, site))
                    .toList();
            Set<String> names = looseGetterNames(site);
            return exactGetter(site, methods)
                    .or(() -> methods.stream()
                            .filter(method ->
                                    names.contains(Names.loosely(method.getSimpleName())) && couldReturn(method, site))
                            .findFirst());
        });
    }

    private Optional<ExecutableElement> exactGetter(Site site, List<? extends Element> members) {
        // A record's component is its accessor. A getter beside that is some other value.
        List<String> names = site.owner().getKind() == ElementKind.RECORD
                ? List.of(site.name())
                : List.of("get" + Names.capitalise(site.name()), site.name());
        for (String name : names) {
            for (ExecutableElement method : ElementFilter.methodsIn(members)) {
                if (method.getSimpleName().contentEquals(name) && couldReturn(method, site)) {
                    return Optional.of(method);
                }
            }
        }
        return Optional.empty();
    }

    /** Names that differ in case, underscores or a prefix, unless they could as well be another field's. */
    private static Set<String> looseGetterNames(Site site) {
        Stream<String> unprefixed = Stream.concat(
                        Lombok.prefixes(site),
                        Stream.of("m").filter(m -> site.name().matches("m[A-Z_].*")))
                .filter(site.name()::startsWith)
                .map(prefix -> site.name().substring(prefix.length()));
        return Stream.concat(Stream.of(site.name()), unprefixed)
                .map(Names::loosely)
                .filter(property -> !hasOtherField(site.owner(), property, site))
                .flatMap(property -> Stream.of("get" + property, property))
                .collect(Collectors.toSet());
    }

    /** A superclass's getter returns the superclass's field of that name, not the annotated one that hides it. */
    private static boolean readsHiddenField(ExecutableElement method, Site site) {
        Element declarer = requireNonNull(method.getEnclosingElement());
        return !declarer.equals(site.owner())
                && hasOtherField(declarer, Names.loosely(method.getSimpleName()).replaceFirst("^get", ""), site);
    }

    private static boolean hasOtherField(Element type, String looseName, Site site) {
        return ElementFilter.fieldsIn(type.getEnclosedElements()).stream()
                .anyMatch(field -> !field.equals(site.member())
                        && !field.getModifiers().contains(Modifier.STATIC)
                        && Names.loosely(field.getSimpleName()).equals(looseName));
    }

    private boolean couldReturn(ExecutableElement method, Site site) {
        return method.getParameters().isEmpty()
                && !method.getModifiers().contains(Modifier.STATIC)
                && ShapeChecks.isReachable(method, site, elements)
                && types.isSameType(
                        boxed(returnType(method, site)), boxed(site.member().asType()));
    }

    private TypeMirror returnType(ExecutableElement method, Site site) {
        return ((ExecutableType) types.asMemberOf((DeclaredType) site.owner().asType(), method)).getReturnType();
    }

    private TypeMirror boxed(TypeMirror type) {
        return type.getKind().isPrimitive()
                ? types.boxedClass((PrimitiveType) type).asType()
                : type;
    }
}
