package dev.tidemark.processor.read;

import java.util.Collections;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;

/** What little has to be known about Lombok. What it does to a class is not guessed, but looked at a round later. */
public final class Lombok {
    private Lombok() {}

    /** Whether Lombok could change a field that the declaration reads. That of a type may read any. */
    public static boolean couldChange(Site site) {
        return site.isType() || couldMakePrivate(site.member());
    }

    /** A field with no access modifier can turn private through an annotation, or through lombok.config alone. */
    static boolean couldMakePrivate(Element member) {
        return member.getKind().isField()
                && Collections.disjoint(
                        member.getModifiers(),
                        Set.of(Modifier.PUBLIC, Modifier.PROTECTED, Modifier.PRIVATE, Modifier.STATIC));
    }

    /** Whether a getter that generated code could call would exist, had Lombok run. */
    static boolean promisesGetter(Element field) {
        return Stream.of("lombok.Getter", "lombok.Data", "lombok.Value")
                .flatMap(name -> annotations(field)
                        .filter(mirror -> Mirrors.nameOf(mirror).contentEquals(name)))
                .findFirst()
                .filter(mirror ->
                        !String.valueOf(Mirrors.valuesOf(mirror).get("value")).matches(".*(NONE|PRIVATE)"))
                .isPresent();
    }

    /** The prefixes that {@code @Accessors} strips from field names. It also applies to nested classes. */
    static Stream<String> prefixes(Element field) {
        return Stream.iterate(field, Objects::nonNull, Element::getEnclosingElement)
                .map(element -> Mirrors.find(element, "lombok.experimental.Accessors"))
                .filter(Objects::nonNull)
                .map(mirror -> Mirrors.valuesOf(mirror).get("prefix"))
                .filter(Objects::nonNull)
                .flatMap(Mirrors::elementsOf)
                .map(prefix -> String.valueOf(prefix.getValue()));
    }

    private static Stream<AnnotationMirror> annotations(Element field) {
        return Stream.of(field, Scope.declarerOf(field)).flatMap(element -> element.getAnnotationMirrors().stream());
    }
}
