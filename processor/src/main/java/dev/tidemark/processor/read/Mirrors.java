package dev.tidemark.processor.read;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.Name;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** Reads annotations by name, since their classes need not be on the processor's path. */
public final class Mirrors {
    private Mirrors() {}

    public static @Nullable AnnotationMirror find(Element element, String qualifiedName) {
        for (AnnotationMirror mirror : element.getAnnotationMirrors()) {
            if (nameOf(mirror).contentEquals(qualifiedName)) {
                return mirror;
            }
        }
        return null;
    }

    /** Compilers put repeated annotations in their container. */
    static List<AnnotationMirror> findRepeated(Element element, Class<?> annotation, Class<?> container) {
        AnnotationMirror single = find(element, annotation.getCanonicalName());
        AnnotationMirror several = find(element, container.getCanonicalName());
        Stream<AnnotationMirror> contained = Stream.ofNullable(several)
                .flatMap(mirror -> valuesOf(mirror).values().stream())
                .flatMap(Mirrors::elementsOf)
                .map(AnnotationValue::getValue)
                .filter(AnnotationMirror.class::isInstance)
                .map(AnnotationMirror.class::cast);
        return Stream.concat(Stream.ofNullable(single), contained).toList();
    }

    /** Compilers differ on whether one value without braces is a list. */
    static Stream<AnnotationValue> elementsOf(AnnotationValue array) {
        return array.getValue() instanceof List<?> list
                ? list.stream().map(AnnotationValue.class::cast)
                : Stream.of(array);
    }

    static Name nameOf(AnnotationMirror mirror) {
        return ((TypeElement) mirror.getAnnotationType().asElement()).getQualifiedName();
    }

    /** The values that were written, without the defaults. */
    public static Map<String, AnnotationValue> valuesOf(AnnotationMirror mirror) {
        Map<String, AnnotationValue> values = new LinkedHashMap<>();
        mirror.getElementValues()
                .forEach((method, value) -> values.put(method.getSimpleName().toString(), value));
        return values;
    }
}
