package dev.tidemark.processor.read;

import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/** Every check of where the annotation stands, as opposed to what it says. */
final class ShapeChecks {
    private final Elements elements;
    private final Types types;

    ShapeChecks(Elements elements, Types types) {
        this.elements = elements;
        this.types = types;
    }

    void check(Site site, List<Site> siblings) throws Rejection {
        if (site.member() instanceof ExecutableElement method) {
            checkMethod(site, method);
        } else if (site.isStatic()) {
            throw site.reject(Problem.STATIC_FIELD, site.displayName());
        }
        checkOnlyTime(site, siblings);
        for (TypeElement type : EventType.mentionedBy(site)) {
            if (type.asType().getKind() == TypeKind.ERROR) {
                throw site.reject(Problem.UNRESOLVED, type.getQualifiedName());
            }
            if (!isReachable(type, site, elements)) {
                throw site.reject(Problem.PRIVATE, type.getSimpleName());
            }
        }
    }

    private void checkMethod(Site site, ExecutableElement method) throws Rejection {
        if (method.getParameters().size() != (site.isStatic() ? 1 : 0)) {
            throw site.reject(Problem.PARAMETERS, site.displayName());
        }
        if (!method.getTypeParameters().isEmpty()) {
            throw site.reject(Problem.GENERIC_METHOD, site.displayName());
        }
        if (!isReachable(method, site, elements)) {
            throw site.reject(Problem.PRIVATE, site.displayName());
        }
    }

    /** Rejects an accessor whose declared exceptions generated code could not pass on. */
    void checkThrows(Site site, ExecutableElement accessor) throws Rejection {
        for (TypeMirror thrown : accessor.getThrownTypes()) {
            if (!isSubtype(thrown, Exception.class) && !isSubtype(thrown, Error.class)) {
                throw site.reject(Problem.THROWS, accessor.getSimpleName() + "()", thrown);
            }
        }
    }

    private boolean isSubtype(TypeMirror type, Class<?> of) {
        return types.isSubtype(type, elements.getTypeElement(of.getName()).asType());
    }

    private static void checkOnlyTime(Site site, List<Site> siblings) throws Rejection {
        if (site.isStatic()) {
            return;
        }
        Site first = siblings.stream()
                .filter(sibling -> !sibling.isStatic())
                .findFirst()
                .orElse(site);
        if (!first.equals(site)) {
            throw site.reject(Problem.TWO_TIMES, site.owner().getSimpleName(), first.name());
        }
    }

    /** Whether a class in the site's package may use this element. */
    static boolean isReachable(Element element, Site site, Elements elements) {
        Set<Modifier> modifiers = element.getModifiers();
        return modifiers.contains(Modifier.PUBLIC)
                || (!modifiers.contains(Modifier.PRIVATE)
                        && elements.getPackageOf(element).equals(elements.getPackageOf(site.owner())));
    }
}
