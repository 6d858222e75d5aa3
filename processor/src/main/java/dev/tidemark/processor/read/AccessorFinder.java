package dev.tidemark.processor.read;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.PrimitiveType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Finds the field or method through which generated code reads a member of one class. */
final class AccessorFinder {
    private final Scope scope;
    private final boolean lombokRuns;
    private final DeclaredType holder;

    AccessorFinder(Scope scope, boolean lombokRuns, DeclaredType holder) {
        this.scope = scope;
        this.lombokRuns = lombokRuns;
        this.holder = holder;
    }

    /** Errors are reported at {@code site}. */
    Element forField(Element field, Site site) throws Rejection {
        String shown = Site.displayName(Scope.declarerOf(field), field);
        boolean isPrivate = field.getModifiers().contains(Modifier.PRIVATE);
        boolean needsLombok = Lombok.promisesGetter(field) && (isPrivate || Lombok.couldMakePrivate(field));
        if (needsLombok && !lombokRuns && getterOf(field).isEmpty()) {
            throw site.reject(Problem.LOMBOK_MISSING, shown);
        }
        // The annotation describes the field. A getter might convert the value, so it is the second choice.
        if (scope.canUse(field)) {
            return field;
        }
        Optional<ExecutableElement> getter = getterOf(field);
        if (getter.isPresent()) {
            return getter.get();
        }
        String wanted = "get" + Names.capitalise(field.getSimpleName().toString());
        if (Kotlin.wrote(Scope.declarerOf(field))) {
            throw site.reject(Problem.KOTLIN_PROPERTY, shown, wanted);
        }
        boolean isAtHome = scope.elements().getPackageOf(field).equals(scope.home());
        throw site.reject(
                Problem.NO_GETTER,
                shown,
                isPrivate ? "private" : "not public",
                (isAtHome ? "" : "public ") + field.asType() + " " + wanted,
                isAtHome ? "package-private or public" : "public",
                needsLombok ? " If lombok.config sets a prefix, repeat that in @Accessors." : "");
    }

    /** For a step of a path. It is empty if the class has nothing of that name. */
    Optional<Element> forName(String name, Site site) throws Rejection {
        Optional<VariableElement> field = fieldNamed(name);
        if (field.isPresent()
                && (scope.canUse(field.get()) || getterOf(field.get()).isPresent())) {
            return Optional.of(forField(field.get(), site));
        }
        Optional<ExecutableElement> getter = getterNamed(name, usableGetters());
        if (getter.isPresent()) {
            return Optional.of(getter.get());
        }
        if (field.isPresent()) {
            return Optional.of(forField(field.get(), site));
        }
        Optional<ExecutableElement> hidden = getterNamed(name, declaredGetters());
        if (hidden.isPresent()) {
            throw ShapeChecks.outOfReach(site, hidden.get(), scope);
        }
        return Optional.empty();
    }

    /** The annotation on this accessor, on a method that it overrides, or on the field that it returns. */
    Optional<Site> annotationFor(Element accessor) {
        return scope.withSupertypes(Scope.elementOf(holder))
                .flatMap(type -> Site.allIn(type).stream())
                .filter(site -> site.isOwnTime() && !site.isType() && reads(accessor, site.member()))
                .findFirst();
    }

    private boolean reads(Element accessor, Element member) {
        if (accessor.getKind().isField()) {
            return accessor.equals(member);
        }
        return member.getKind().isField()
                ? getterOf(member).equals(Optional.of(accessor))
                : member.getSimpleName().equals(accessor.getSimpleName());
    }

    /** The one that {@code holder.name} means in Java. */
    Optional<VariableElement> fieldNamed(String name) {
        return fields().filter(field -> field.getSimpleName().contentEquals(name))
                .findFirst();
    }

    Stream<VariableElement> fields() {
        return scope.withSupertypes(Scope.elementOf(holder))
                .flatMap(type -> ElementFilter.fieldsIn(type.getEnclosedElements()).stream())
                .filter(field -> !field.getModifiers().contains(Modifier.STATIC));
    }

    /** Each method comes before those that it overrides. */
    List<ExecutableElement> usableGetters() {
        return declaredGetters().stream().filter(scope::canUse).toList();
    }

    private List<ExecutableElement> declaredGetters() {
        return scope.withSupertypes(Scope.elementOf(holder))
                .flatMap(type -> ElementFilter.methodsIn(type.getEnclosedElements()).stream())
                .filter(method -> method.getParameters().isEmpty()
                        && method.getReturnType().getKind() != TypeKind.VOID
                        && !method.getModifiers().contains(Modifier.STATIC))
                .toList();
    }

    private static Optional<ExecutableElement> getterNamed(String name, List<ExecutableElement> getters) {
        String loose = Names.loosely(name);
        return exactly(List.of("get" + Names.capitalise(name), name), getters)
                .or(() -> loosely(Set.of("get" + loose, loose), getters));
    }

    /** Exact names come first, and the methods of the field's own class before others. */
    private Optional<ExecutableElement> getterOf(Element field) {
        TypeElement declarer = Scope.declarerOf(field);
        String name = field.getSimpleName().toString();
        // A record's component is its accessor. A getter beside that is some other value.
        List<String> names = declarer.getKind() == ElementKind.RECORD
                ? List.of(name)
                : List.of("get" + Names.capitalise(name), name);
        List<ExecutableElement> getters = usableGetters().stream()
                .filter(method -> hasSameType(method, field) && !readsAnotherField(method, field))
                .toList();
        List<ExecutableElement> own = getters.stream()
                .filter(method -> Scope.declarerOf(method).equals(declarer))
                .toList();
        return exactly(names, own).or(() -> exactly(names, getters)).or(() -> loosely(looseNames(field), getters));
    }

    private static Optional<ExecutableElement> exactly(List<String> names, List<ExecutableElement> getters) {
        return names.stream()
                .flatMap(name ->
                        getters.stream().filter(getter -> getter.getSimpleName().contentEquals(name)))
                .findFirst();
    }

    private static Optional<ExecutableElement> loosely(Set<String> names, List<ExecutableElement> getters) {
        return getters.stream()
                .filter(getter -> names.contains(Names.loosely(getter.getSimpleName())))
                .findFirst();
    }

    /** Names that differ in case, underscores or a prefix, unless they could as well be another field's. */
    private static Set<String> looseNames(Element field) {
        String name = field.getSimpleName().toString();
        Stream<String> unprefixed = Stream.concat(
                        Lombok.prefixes(field), Stream.of("m").filter(m -> name.matches("m[A-Z_].*")))
                .filter(name::startsWith)
                .map(prefix -> name.substring(prefix.length()));
        return Stream.concat(Stream.of(name), unprefixed)
                .map(Names::loosely)
                .filter(property -> !hasOtherField(Scope.declarerOf(field), property, field))
                .flatMap(property -> Stream.of("get" + property, property))
                .collect(Collectors.toSet());
    }

    /** The getter of another class with a field of that name returns that class's field. */
    private static boolean readsAnotherField(ExecutableElement method, Element field) {
        TypeElement declarer = Scope.declarerOf(method);
        return !declarer.equals(field.getEnclosingElement())
                && hasOtherField(declarer, Names.loosely(method.getSimpleName()).replaceFirst("^get", ""), field);
    }

    private static boolean hasOtherField(TypeElement type, String looseName, Element besides) {
        return ElementFilter.fieldsIn(type.getEnclosedElements()).stream()
                .anyMatch(field -> !field.equals(besides)
                        && !field.getModifiers().contains(Modifier.STATIC)
                        && Names.loosely(field.getSimpleName()).equals(looseName));
    }

    private boolean hasSameType(Element getter, Element field) {
        return scope.types().isSameType(boxed(scope.typeOf(holder, getter)), boxed(scope.typeOf(holder, field)));
    }

    private TypeMirror boxed(TypeMirror type) {
        return type.getKind().isPrimitive()
                ? scope.types().boxedClass((PrimitiveType) type).asType()
                : type;
    }
}
