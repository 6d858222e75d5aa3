package dev.tidemark.processor.read;

import dev.tidemark.internal.text.Printable;
import java.util.Arrays;
import java.util.Map;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Name;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/**
 * The attributes of one annotation. Whether one was written at all often decides its meaning. Defaults come from the
 * annotation's own declaration, so the processor states none.
 */
final class Attributes {
    /** What javac shows for a constant that it cannot resolve. */
    private static final String UNRESOLVED = "<error>";

    private final Site site;
    private final Map<String, AnnotationValue> values;

    Attributes(Site site) {
        this.site = site;
        this.values = Mirrors.valuesOf(site.annotation());
    }

    boolean has(String name) {
        return values.containsKey(name);
    }

    /** Whether it was left out, or written as its default is. */
    boolean isDefault(String name) throws Rejection {
        return get(name, Object.class)
                .toString()
                .equals(defaultOf(name).getValue().toString());
    }

    String text(String name) throws Rejection {
        return get(name, String.class);
    }

    /** Null for the empty text, which is the same as writing nothing. */
    @Nullable
    String optionalText(String name) throws Rejection {
        return text(name).isEmpty() ? null : text(name);
    }

    boolean flag(String name) throws Rejection {
        return get(name, Boolean.class);
    }

    <E extends Enum<?>> E constant(String name, Class<E> type) throws Rejection {
        Name written = get(name, VariableElement.class).getSimpleName();
        return Arrays.stream(type.getEnumConstants())
                .filter(constant -> written.contentEquals(constant.name()))
                .findFirst()
                .orElseThrow();
    }

    private <V> V get(String name, Class<V> type) throws Rejection {
        AnnotationValue written = values.get(name);
        Object value = (written == null ? defaultOf(name) : written).getValue();
        if (!type.isInstance(value) || UNRESOLVED.equals(value)) {
            throw reject(name, Problem.UNRESOLVED, "The value of " + name);
        }
        return type.cast(value);
    }

    private AnnotationValue defaultOf(String name) {
        Element annotation = site.annotation().getAnnotationType().asElement();
        return ElementFilter.methodsIn(annotation.getEnclosedElements()).stream()
                .filter(attribute -> attribute.getSimpleName().contentEquals(name))
                .map(ExecutableElement::getDefaultValue)
                .findFirst()
                .orElseThrow();
    }

    /** Rejects the first of these attributes that was written. */
    void forbid(String reason, String... names) throws Rejection {
        for (String name : names) {
            AnnotationValue written = values.get(name);
            if (written != null && !"".equals(written.getValue())) {
                throw reject(name, Problem.NO_EFFECT, name, reason);
            }
        }
    }

    /** An error on the attribute's value, or on the member if the attribute was not written. */
    Rejection reject(String name, Problem problem, Object... arguments) {
        return new Rejection(problem.message(arguments), site, values.get(name));
    }

    /** Such as {@code maxLag = "10"}, safe to print. */
    static String show(String name, String text) {
        return name + " = " + Printable.quote(text, 200);
    }
}
