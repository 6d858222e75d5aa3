package dev.tidemark.processor.read;

import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Every check of where the annotation stands, as opposed to what it says. */
final class ShapeChecks {
    private final Scope scope;

    ShapeChecks(Scope scope) {
        this.scope = scope;
    }

    /** The siblings are all sites of the same type. */
    void check(Site site, List<Site> siblings) throws Rejection {
        if (site.isType()) {
            checkOnlyTime(site, siblings);
            return;
        }
        if (site.hasOf()) {
            throw site.rejectAt("of", Problem.NOT_ON_TYPE.message("of", "Move the annotation to the class."));
        }
        if (site.hasPath()) {
            throw site.reject(Problem.NOT_ON_TYPE, "path", adviceForPathOnMember(site));
        }
        if (site.member() instanceof ExecutableElement method) {
            checkMethod(site, method);
        } else if (site.isStatic()) {
            throw site.reject(Problem.STATIC_FIELD, site.displayName());
        }
        checkOnlyTime(site, siblings);
    }

    private static String adviceForPathOnMember(Site site) throws Rejection {
        if (site.isStatic()) {
            return "Have the method return the time itself, or use of and path on the class.";
        }
        String member = Names.propertyOf(site.member());
        String path = new Attributes(site).text("path");
        String whole = (path + ".").startsWith(member + ".") ? path : member + "." + path;
        return "Move the annotation to " + site.owner().getSimpleName() + ", and write "
                + Advice.asAttribute(List.of(whole)) + ".";
    }

    void checkReachable(Site site, List<TypeElement> mentioned) throws Rejection {
        for (TypeElement type : mentioned) {
            if (type.asType().getKind() == TypeKind.ERROR) {
                throw site.reject(Problem.UNRESOLVED, type.getQualifiedName());
            }
            if (!scope.canUse(type)) {
                throw outOfReach(site, type, scope);
            }
        }
    }

    /** Rejects an accessor whose declared exceptions generated code could not pass on. */
    void checkThrows(Site site, Element accessor) throws Rejection {
        if (accessor instanceof ExecutableElement method) {
            for (TypeMirror thrown : method.getThrownTypes()) {
                if (!scope.isA(thrown, Exception.class.getName()) && !scope.isA(thrown, Error.class.getName())) {
                    throw site.reject(Problem.THROWS, accessor.getSimpleName() + "()", thrown);
                }
            }
        }
    }

    private void checkMethod(Site site, ExecutableElement method) throws Rejection {
        if (method.getParameters().size() != (site.isStatic() ? 1 : 0)) {
            throw site.reject(
                    Kotlin.wrote(site.owner()) ? Problem.KOTLIN_FUNCTION : Problem.PARAMETERS, site.displayName());
        }
        if (!method.getTypeParameters().isEmpty()) {
            throw site.reject(Problem.GENERIC_METHOD, site.displayName());
        }
        if (!scope.canUse(method)) {
            throw outOfReach(site, method, scope);
        }
    }

    private static void checkOnlyTime(Site site, List<Site> siblings) throws Rejection {
        Site first = siblings.stream().filter(Site::isOwnTime).findFirst().orElse(site);
        if (site.isOwnTime() && !first.equals(site)) {
            throw site.reject(
                    Problem.TWO_TIMES, site.owner().getSimpleName(), first.isType() ? "its annotation" : first.name());
        }
    }

    static Rejection outOfReach(Site site, Element element, Scope scope) {
        return site.reject(
                Problem.PRIVATE,
                element instanceof TypeElement
                        ? element.getSimpleName()
                        : Site.displayName(Scope.declarerOf(element), element),
                scope.elements().getPackageOf(element).equals(scope.home())
                        ? "Make it package-private or public."
                        : "Make it public, or move the annotation to a class in its own package.");
    }
}
