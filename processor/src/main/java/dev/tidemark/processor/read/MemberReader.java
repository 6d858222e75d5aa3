package dev.tidemark.processor.read;

import com.palantir.javapoet.ClassName;
import dev.tidemark.processor.model.Access;
import dev.tidemark.processor.model.Conversion;
import dev.tidemark.processor.model.Member;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** Reads how each class of records yields its time, and collects what the generated class must name for that. */
final class MemberReader {
    private final Scope scope;
    private final Build build;
    private final int javaRelease;
    private final EventType event;
    private final Set<TypeElement> mentioned = new LinkedHashSet<>();
    private boolean usesDeprecatedMember;

    MemberReader(Scope scope, Build build, int javaRelease, EventType event) {
        this.scope = scope;
        this.build = build;
        this.javaRelease = javaRelease;
        this.event = event;
        mentioned.addAll(event.mentioned());
    }

    Member read(Site site, TypeElement type, EventType recordType) throws Rejection {
        Route route = new RouteFinder(scope, build.runsLombok(), site).from(type);
        mentioned.addAll(recordType.mentioned());
        List<Route.Step> steps = route.steps();
        List<Member.Step> way = new ArrayList<>();
        for (int i = 1; i < steps.size(); i++) {
            way.add(new Member.Step(
                    steps.get(i - 1).name(),
                    access(steps.get(i - 1)),
                    new LocalType(scope, mentioned).nameOf(steps.get(i).holder(), steps.size() - i)));
        }
        Route.Step last = steps.get(steps.size() - 1);
        return new Member(route.name(), recordType.name(), way, last.name(), access(last), conversion(route, site));
    }

    private Conversion conversion(Route route, Site site) throws Rejection {
        try {
            requireWatched(route.meaning());
            return ConversionReader.read(route.meaning(), route.valueType(), scope, javaRelease);
        } catch (Rejection rejection) {
            throw rejection.seenFrom(site);
        }
    }

    /** Otherwise a job would go on with the old unit or zone. A record's accessor has its field's annotation too. */
    private void requireWatched(Site site) throws Rejection {
        if (site.member().getKind().isField()
                && site.member().getModifiers().contains(Modifier.PRIVATE)
                && site.owner().getKind() != ElementKind.RECORD
                && !build.watchesPrivateMembersOf(site.owner())) {
            throw site.reject(Problem.NOT_WATCHED, site.displayName());
        }
    }

    private Access access(Route.Step step) {
        Element accessor = step.accessor();
        usesDeprecatedMember |= scope.elements().isDeprecated(accessor);
        String name = accessor.getSimpleName().toString();
        if (!(accessor instanceof ExecutableElement method)) {
            return new Access.Field(name);
        }
        boolean mayThrow = !method.getThrownTypes().isEmpty();
        if (method.getModifiers().contains(Modifier.STATIC)) {
            return new Access.StaticMethod(ClassName.get(Scope.declarerOf(method)), name, mayThrow);
        }
        return scope.isA(step.holder(), "com.google.protobuf.MessageLiteOrBuilder")
                ? protobufField(step, name)
                : new Access.Getter(name, mayThrow);
    }

    /** Protobuf has no nulls. It can tell whether a field is set if that is a message, optional, or in a oneof. */
    private Access protobufField(Route.Step step, String getter) {
        String isSet = getter.replaceFirst("^get", "has");
        boolean canTell = !isSet.equals(getter)
                && new AccessorFinder(scope, false, step.holder())
                        .usableGetters().stream()
                                .anyMatch(method -> method.getSimpleName().contentEquals(isSet));
        return canTell ? new Access.ProtobufField(getter, isSet) : new Access.Getter(getter, false);
    }

    Set<TypeElement> mentioned() {
        return mentioned;
    }

    /** The lint warnings that merely using the user's classes would raise. */
    List<String> warnings() {
        List<String> warnings = new ArrayList<>();
        if (usesDeprecatedMember || mentioned.stream().anyMatch(scope.elements()::isDeprecated)) {
            warnings.addAll(List.of("deprecation", "removal"));
        }
        if (event.isRaw()) {
            warnings.add("rawtypes");
        }
        return warnings;
    }
}
