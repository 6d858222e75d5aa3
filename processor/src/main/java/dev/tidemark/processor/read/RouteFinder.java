package dev.tidemark.processor.read;

import dev.tidemark.internal.text.Printable;
import dev.tidemark.processor.read.Route.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Follows one annotation, on a member or with a {@code path}, to a member that can hold a time. */
final class RouteFinder {
    private final Scope scope;
    private final boolean lombokRuns;
    private final Site site;
    private final ShapeChecks checks;
    private final Advice advice;

    RouteFinder(Scope scope, boolean lombokRuns, Site site) {
        this.scope = scope;
        this.lombokRuns = lombokRuns;
        this.site = site;
        this.checks = new ShapeChecks(scope);
        this.advice = new Advice(scope, site);
    }

    /** The class is that of the records, which may have inherited the annotation; or that of a static method. */
    Route from(TypeElement type) throws Rejection {
        return site.isType() ? alongPath(type) : toMember((DeclaredType) type.asType());
    }

    private Route toMember(DeclaredType holder) throws Rejection {
        Element member = site.member();
        TypeMirror value = scope.typeOf(holder, member);
        String name = Names.propertyOf(member);
        if (!canHoldTime(value)) {
            throw advice.forMemberThatIsNoTime(name, value);
        }
        AccessorFinder finder = new AccessorFinder(scope, lombokRuns, holder);
        Element accessor = member.getKind().isField() ? finder.forField(member, site) : member;
        if (accessor.getKind().isField() && !finder.fieldNamed(name).equals(Optional.of(member))) {
            throw site.reject(
                    Problem.HIDDEN_FIELD, site.displayName(), holder.asElement().getSimpleName());
        }
        checks.checkThrows(site, accessor);
        return new Route(site.displayName(), List.of(new Step(name, holder, accessor)), value, site);
    }

    private Route alongPath(TypeElement type) throws Rejection {
        String path = new Attributes(site).text("path");
        List<Step> steps = new ArrayList<>();
        List<String> names = new ArrayList<>();
        TypeMirror value = type.asType();
        for (String written : path.split("\\.", -1)) {
            String name = written.strip();
            if (name.isEmpty()) {
                throw site.reject(Problem.PATH_SYNTAX, Printable.quote(path));
            }
            Step step = stepFrom(value, name);
            if (step == null) {
                throw advice.forMissingStep(type, names, value, name);
            }
            checks.checkReachable(
                    site, Scope.withOuter(step.holder().asElement()).toList());
            checks.checkThrows(site, step.accessor());
            steps.add(step);
            names.add(name);
            value = resolved(scope.typeOf(step.holder(), step.accessor()));
        }
        if (!canHoldTime(value)) {
            throw advice.forPathThatEndsEarly(type, names, value);
        }
        String name = Site.displayName(type) + "." + String.join(".", names);
        return new Route(name, steps, value, meaningOf(steps.get(steps.size() - 1)));
    }

    private @Nullable Step stepFrom(TypeMirror type, String name) throws Rejection {
        for (DeclaredType holder : Scope.classesOf(type)) {
            Optional<Element> accessor = new AccessorFinder(scope, lombokRuns, holder).forName(name, site);
            if (accessor.isPresent()) {
                return new Step(name, holder, accessor.get());
            }
        }
        return null;
    }

    /** A member that has its own unit or zone keeps it, unless the path's annotation says what the value means. */
    private Site meaningOf(Step last) {
        return new Attributes(site).hasAny(ConversionReader.ATTRIBUTES)
                ? site
                : new AccessorFinder(scope, lombokRuns, last.holder())
                        .annotationFor(last.accessor())
                        .orElse(site);
    }

    private boolean canHoldTime(TypeMirror value) throws Rejection {
        String name = MemberType.nameOf(resolved(value));
        if (name.equals("float") || name.equals("java.lang.Float")) {
            throw site.reject(Problem.FLOAT);
        }
        return MemberType.of(value, scope).isPresent();
    }

    private TypeMirror resolved(TypeMirror type) throws Rejection {
        if (type.getKind() == TypeKind.ERROR) {
            throw site.reject(Problem.UNRESOLVED, MemberType.nameOf(type));
        }
        return type;
    }
}
