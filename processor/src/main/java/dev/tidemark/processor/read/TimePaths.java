package dev.tidemark.processor.read;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;

/** Looks through a class for members that could be its time, so that an error can say which path to write. */
final class TimePaths {
    private static final int DEEPEST = 4;
    private static final int MOST = 3;
    private static final Pattern NAME_OF_A_TIME = Pattern.compile(
            "(?i:.*(time|stamp|date|epoch|millis).*|(.*_)?(ts|at)(_.*)?)|.*(Ts|At)([A-Z].*)?|ts[A-Z].*");
    private static final Pattern LIBRARY =
            Pattern.compile("(java|javax|kotlin|scala|com\\.google\\.protobuf|org\\.apache\\.(avro|flink))\\..*");

    /** Methods that code generators add, and that are no property. */
    private static final Pattern NO_PROPERTY = Pattern.compile(
            "toString|hashCode|clone|component\\d+|.*Builder(ForType|List)?|.*ForType|getSerializedSize|getSchema");

    private final Scope scope;

    TimePaths(Scope scope) {
        this.scope = scope;
    }

    /** The likeliest few. One that is annotated wins; then the nearest that looks like a time; then any that could be. */
    List<String> from(TypeMirror type) {
        List<Found> all = new ArrayList<>();
        Set<TypeElement> onceSeen = new HashSet<>();
        List<Found> level = List.of(new Found("", 0, type, false));
        for (int depth = 0; depth < DEEPEST; depth++) {
            List<Found> next =
                    level.stream().flatMap(found -> inside(found, onceSeen)).toList();
            level.forEach(found -> Scope.classesOf(found.type).forEach(seen -> onceSeen.add(Scope.elementOf(seen))));
            all.addAll(next);
            level = next;
        }
        all.removeIf(found -> MemberType.of(found.type, scope).isEmpty());
        return nearest(all, Found::isAnnotated)
                .or(() -> nearest(all, this::looksLikeATime))
                .or(() -> nearest(all, found -> found.depth == 1))
                .orElse(List.of());
    }

    /** By the names that a path would use. */
    Map<String, Element> propertiesOf(DeclaredType holder) {
        AccessorFinder finder = new AccessorFinder(scope, true, holder);
        Map<String, Element> properties = new LinkedHashMap<>();
        Stream.<Element>concat(finder.fields().filter(scope::canUse), finder.usableGetters().stream())
                .filter(member -> !isLibrary(Scope.declarerOf(member))
                        && !NO_PROPERTY.matcher(member.getSimpleName()).matches())
                .forEach(member -> properties.putIfAbsent(Names.propertyOf(member), member));
        return properties;
    }

    private Stream<Found> inside(Found outer, Set<TypeElement> onceSeen) {
        return Scope.classesOf(outer.type).stream()
                .filter(holder -> !onceSeen.contains(Scope.elementOf(holder)))
                .flatMap(holder -> propertiesOf(holder).entrySet().stream()
                        .map(property -> new Found(
                                (outer.depth == 0 ? "" : outer.path + ".") + property.getKey(),
                                outer.depth + 1,
                                scope.typeOf(holder, property.getValue()),
                                isAnnotated(holder, property.getValue()))));
    }

    private boolean isAnnotated(DeclaredType holder, Element accessor) {
        return new AccessorFinder(scope, true, holder).annotationFor(accessor).isPresent();
    }

    private boolean looksLikeATime(Found found) {
        return MemberType.of(found.type, scope).orElseThrow().isAlwaysATime()
                || NAME_OF_A_TIME
                        .matcher(found.path.substring(found.path.lastIndexOf('.') + 1))
                        .matches();
    }

    private static Optional<List<String>> nearest(List<Found> all, Predicate<Found> wanted) {
        return all.stream()
                .filter(wanted)
                .findFirst()
                .map(first -> all.stream()
                        .filter(wanted.and(found -> found.depth == first.depth))
                        .map(Found::path)
                        .sorted()
                        .limit(MOST)
                        .toList());
    }

    private static boolean isLibrary(TypeElement type) {
        return LIBRARY.matcher(type.getQualifiedName()).matches();
    }

    private record Found(String path, int depth, TypeMirror type, boolean isAnnotated) {}
}
