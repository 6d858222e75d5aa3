package dev.tidemark.processor.read;

import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.Elements;

/** Every check of where the annotation stands, as opposed to what it says. */
final class ShapeChecks {
    private final Elements elements;

    ShapeChecks(Elements elements) {
        this.elements = elements;
    }

    void check(Site site, List<Site> siblings) throws Rejection {
        if (site.member() instanceof ExecutableElement method) {
            checkMethod(site, method);
        } else if (site.isStatic()) {
            throw site.reject(Problem.STATIC_FIELD, site.displayName());
        }
        if (site.isType() && !Subtypes.isSealed(site.owner())) {
            throw site.reject(Problem.NOT_SEALED, site.name());
        }
        checkOnlyTime(site, siblings);
        checkReachable(site, EventType.mentionedBy(site));
    }

    /** The sealed type's class is generated in its own package, which in a module need not be the subtype's. */
    void checkSubtype(Site sealed, Site member, EventType subtype, Element accessor) throws Rejection {
        if (member.member() instanceof ExecutableElement method) {
            checkMethod(member, method);
        }
        checkReachable(sealed, subtype.mentioned());
        if (!isReachable(accessor, sealed, elements)) {
            throw sealed.reject(Problem.PRIVATE, member.displayName());
        }
    }

    private void checkReachable(Site site, List<TypeElement> mentioned) throws Rejection {
        for (TypeElement type : mentioned) {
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
