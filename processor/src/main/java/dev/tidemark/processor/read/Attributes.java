package dev.tidemark.processor.read;

import dev.tidemark.internal.check.Checks;
import dev.tidemark.internal.check.Mistake;
import dev.tidemark.internal.check.ValueProblem;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Name;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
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

    boolean hasAny(String... names) {
        return Arrays.stream(names).anyMatch(this::has);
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
    ZoneId zone() throws Rejection {
        return text("zone").isEmpty() ? null : Checks.zone(text("zone")).orElseThrow(this::reject);
    }

    TypeElement type(String name) throws Rejection {
        TypeMirror type = get(name, TypeMirror.class);
        if (type.getKind() == TypeKind.ERROR) {
            throw reject(name, Problem.UNRESOLVED, type);
        }
        if (type.getKind() != TypeKind.DECLARED) {
            throw reject(name, Problem.PATH_CONTAINER, type, "no class", type);
        }
        return Scope.elementOf((DeclaredType) type);
    }

    boolean flag(String name) throws Rejection {
        return get(name, Boolean.class);
    }

    <E extends Enum<?>> E constant(String name, Class<E> type) throws Rejection {
        return constantOf(get(name, VariableElement.class), type);
    }

    <E extends Enum<?>> List<E> constants(String name, Class<E> type) throws Rejection {
        return list(name, VariableElement.class).stream()
                .map(written -> constantOf(written, type))
                .toList();
    }

    /** The empty text is the same as writing nothing. */
    List<String> texts(String name) throws Rejection {
        return list(name, String.class).stream().filter(text -> !text.isEmpty()).toList();
    }

    private static <E extends Enum<?>> E constantOf(VariableElement element, Class<E> type) {
        Name written = element.getSimpleName();
        return Arrays.stream(type.getEnumConstants())
                .filter(constant -> written.contentEquals(constant.name()))
                .findFirst()
                .orElseThrow();
    }

    private <V> V get(String name, Class<V> type) throws Rejection {
        AnnotationValue written = values.get(name);
        return resolved(name, (written == null ? defaultOf(name) : written).getValue(), type);
    }

    /** Compilers differ on whether one value without braces is a list. */
    private <V> List<V> list(String name, Class<V> type) throws Rejection {
        Object value = get(name, Object.class);
        if (!(value instanceof List<?> several)) {
            return List.of(resolved(name, value, type));
        }
        Set<V> all = new LinkedHashSet<>();
        for (Object each : several) {
            all.add(resolved(name, ((AnnotationValue) each).getValue(), type));
        }
        return List.copyOf(all);
    }

    private <V> V resolved(String name, Object value, Class<V> type) throws Rejection {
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
            if (has(name) && !saysNothing(name)) {
                throw reject(ValueProblem.NO_EFFECT.in(name, name, reason));
            }
        }
    }

    /** The empty text, and the false of a switch that is off by default. */
    private boolean saysNothing(String name) throws Rejection {
        return list(name, Object.class).stream()
                .allMatch(value -> value.equals("")
                        || (value.equals(false) && defaultOf(name).getValue().equals(false)));
    }

    /** An error on the attribute's value, or on the member if the attribute was not written. */
    Rejection reject(String name, Problem problem, Object... arguments) {
        return site.rejectAt(name, problem.message(arguments));
    }

    Rejection reject(Mistake mistake) {
        return site.rejectAt(mistake.attribute(), mistake.getMessage());
    }
}
