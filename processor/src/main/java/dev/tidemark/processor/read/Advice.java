package dev.tidemark.processor.read;

import static java.util.stream.Collectors.joining;

import dev.tidemark.internal.text.Printable;
import dev.tidemark.internal.text.Typos;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** The errors for an annotation that does not lead to a time. Each works out what to write instead. */
final class Advice {
    /** By simple name, since Flink and others shade the JSON libraries. Their subtypes count too. */
    private static final Set<String> CONTAINERS =
            Set.of("Collection", "Map", "Optional", "JsonNode", "JsonElement", "JSONObject", "JSONArray", "RowData");

    /** A class that Avro generates is a {@code GenericRecord} too, but has members. */
    private static final Set<String> EXACT_CONTAINERS = Set.of(
            "java.lang.Iterable",
            "org.apache.avro.generic.GenericRecord",
            "org.apache.flink.types.Row",
            "com.google.protobuf.Struct");

    private final Scope scope;
    private final Site site;
    private final TimePaths paths;

    Advice(Scope scope, Site site) {
        this.scope = scope;
        this.site = site;
        this.paths = new TimePaths(scope);
    }

    Rejection forMemberThatIsNoTime(String name, TypeMirror type) {
        List<String> inside = site.isStatic() ? List.of() : pathsInside(List.of(name), type);
        return inside.isEmpty()
                ? site.reject(Problem.UNSUPPORTED_TYPE, type, MemberType.supported())
                : site.reject(
                        Problem.TIME_IS_INSIDE,
                        site.displayName(),
                        MemberType.withArticle(type),
                        "Move the annotation to " + site.owner().getSimpleName() + ", and write "
                                + asAttribute(inside));
    }

    Rejection forPathThatEndsEarly(TypeElement record, List<String> path, TypeMirror type) {
        if (hasNoMembers(type)) {
            return forContainer(record, path, type);
        }
        List<String> inside = pathsInside(path, type);
        return inside.isEmpty()
                ? site.reject(Problem.UNSUPPORTED_TYPE, type, MemberType.supported())
                : site.reject(
                        Problem.TIME_IS_INSIDE,
                        nameOf(record, path),
                        MemberType.withArticle(type),
                        "Write " + asAttribute(inside));
    }

    /** {@code path} has led to a value of {@code type}, which has no member {@code step}. */
    Rejection forMissingStep(TypeElement record, List<String> path, TypeMirror type, String step) {
        if (!path.isEmpty() && MemberType.of(type, scope).isPresent()) {
            return site.reject(
                    Problem.PATH_TOO_LONG,
                    nameOf(record, path),
                    MemberType.withArticle(type),
                    Printable.quote(step),
                    asAttribute(List.of(String.join(".", path))));
        }
        if (hasNoMembers(type)) {
            return forContainer(record, path, type);
        }
        if (step.contains("[")) {
            return site.reject(
                    Problem.PATH_CONTAINER,
                    Printable.quote(step),
                    "an element of a list or map",
                    record.getSimpleName());
        }
        Optional<String> nearest = Typos.nearest(
                step, Scope.classesOf(type).stream().flatMap(holder -> paths.propertiesOf(holder).keySet().stream()));
        return site.reject(
                Problem.NO_SUCH_STEP,
                MemberType.simpleNameOf(type),
                Printable.quote(step),
                nearest.map(name -> "The nearest is \"" + name + "\".").orElse("It has no members that can be read."));
    }

    /** For a type that has no annotated member, and whose annotation has no path. */
    Rejection forMissingPath(TypeElement record, Problem problem) {
        if (hasNoMembers(record.asType())
                || MemberType.of(record.asType(), scope).isPresent()) {
            return forContainer(record, List.of(), record.asType());
        }
        List<String> likely = paths.from(record.asType());
        return site.reject(problem, record.getSimpleName(), likely.isEmpty() ? "path" : asAttribute(likely));
    }

    private Rejection forContainer(TypeElement record, List<String> path, TypeMirror type) {
        return site.reject(
                Problem.PATH_CONTAINER,
                nameOf(record, path),
                type.getKind() == TypeKind.TYPEVAR ? "of a type that is not known here" : MemberType.withArticle(type),
                record.getSimpleName());
    }

    /** Whether what it holds is found only at run time. */
    private boolean hasNoMembers(TypeMirror type) {
        List<DeclaredType> classes = Scope.classesOf(type);
        return type.getKind() == TypeKind.ARRAY
                || (!classes.isEmpty() && MemberType.nameOf(classes.get(0)).equals(Object.class.getName()))
                || EXACT_CONTAINERS.contains(MemberType.nameOf(type))
                || classes.stream()
                        .flatMap(holder -> scope.withSupertypes(Scope.elementOf(holder)))
                        .anyMatch(supertype ->
                                CONTAINERS.contains(supertype.getSimpleName().toString()));
    }

    private List<String> pathsInside(List<String> path, TypeMirror type) {
        return hasNoMembers(type)
                ? List.of()
                : paths.from(type).stream()
                        .map(rest -> String.join(".", path) + "." + rest)
                        .toList();
    }

    private static String nameOf(TypeElement record, List<String> path) {
        return Stream.concat(Stream.of(Site.displayName(record)), path.stream()).collect(joining("."));
    }

    static String asAttribute(List<String> paths) {
        return paths.stream()
                .map(path -> Printable.quote(path, Short.MAX_VALUE))
                .collect(joining(" or ", "path = ", ""));
    }
}
