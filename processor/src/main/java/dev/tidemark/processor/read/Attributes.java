package dev.tidemark.processor.read;

import dev.tidemark.rules.Printable;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.VariableElement;
import org.jspecify.annotations.Nullable;

/** The attributes that were written on one annotation. Whether one was written at all often decides its meaning. */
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

    /** The written text. Writing the empty default is the same as writing nothing. */
    @Nullable
    String text(String name) throws Rejection {
        String text = get(name, String.class);
        return text == null
                        || (text.isEmpty()
                                && Set.of("pattern", "zone", "idleness").contains(name))
                ? null
                : text;
    }

    boolean flag(String name, boolean otherwise) throws Rejection {
        Boolean flag = get(name, Boolean.class);
        return flag == null ? otherwise : flag;
    }

    <E extends Enum<E>> E constant(String name, E otherwise) throws Rejection {
        VariableElement constant = get(name, VariableElement.class);
        return constant == null
                ? otherwise
                : Enum.valueOf(
                        otherwise.getDeclaringClass(), constant.getSimpleName().toString());
    }

    private <V> @Nullable V get(String name, Class<V> type) throws Rejection {
        AnnotationValue written = values.get(name);
        if (written == null) {
            return null;
        }
        Object value = written.getValue();
        if (!type.isInstance(value) || UNRESOLVED.equals(value)) {
            throw reject(name, Problem.UNRESOLVED, "The value of " + name);
        }
        return type.cast(value);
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
