package dev.tidemark.processor.read;

import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;

/** What little has to be known about Lombok. What it does to a class is not guessed, but looked at a round later. */
public final class Lombok {
    private Lombok() {}

    /** A field with no access modifier can turn private through an annotation, or through lombok.config alone. A sealed type may have such fields in its subtypes. */
    public static boolean couldMakePrivate(Site site) {
        return site.isType()
                || (site.member().getKind().isField()
                        && Collections.disjoint(
                                site.member().getModifiers(),
                                Set.of(Modifier.PUBLIC, Modifier.PROTECTED, Modifier.PRIVATE, Modifier.STATIC)));
    }

    /** Whether a getter that generated code could call would exist, had Lombok run. */
    static boolean promisesGetter(Site site) {
        return Stream.of("lombok.Getter", "lombok.Data", "lombok.Value")
                .flatMap(name -> annotations(site)
                        .filter(mirror -> Mirrors.nameOf(mirror).contentEquals(name)))
                .findFirst()
                .filter(mirror ->
                        !String.valueOf(Mirrors.valuesOf(mirror).get("value")).matches(".*(NONE|PRIVATE)"))
                .isPresent();
    }

    /** The prefixes that {@code @Accessors} strips from field names. It also applies to nested classes. */
    static Stream<String> prefixes(Site site) {
        return Stream.iterate(site.member(), Objects::nonNull, Element::getEnclosingElement)
                .map(element -> Mirrors.find(element, "lombok.experimental.Accessors"))
                .filter(Objects::nonNull)
                .map(mirror -> Mirrors.valuesOf(mirror).get("prefix"))
                .filter(Objects::nonNull)
                .flatMap(prefix -> prefix.getValue() instanceof List<?> list ? list.stream() : Stream.of(prefix))
                .map(prefix -> String.valueOf(((AnnotationValue) prefix).getValue()));
    }

    private static Stream<AnnotationMirror> annotations(Site site) {
        return Stream.of(site.member(), site.owner()).flatMap(element -> element.getAnnotationMirrors().stream());
    }
}
