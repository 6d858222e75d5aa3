package dev.tidemark.processor.read;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;

/** What Lombok's annotations on a field or its class say about the shape that the class will have. */
final class Lombok {
    private Lombok() {}

    /** Whether Lombok may yet add a getter for the field, or make it private. */
    static boolean mayChange(Site site) {
        return annotations(site)
                .anyMatch(mirror -> Mirrors.nameOf(mirror).toString().startsWith("lombok."));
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
