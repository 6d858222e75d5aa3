package dev.tidemark.processor.read;

import com.palantir.javapoet.ClassName;
import dev.tidemark.processor.model.Declaration;
import dev.tidemark.processor.model.Member;
import dev.tidemark.processor.model.StreamRules;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;

/** Reads one annotation. It is good for one round. */
public final class DeclarationReader {
    private static final String FLINK_CLASS =
            "org.apache.flink.streaming.api.functions.timestamps.BoundedOutOfOrdernessTimestampExtractor";

    private final ProcessingEnvironment env;
    private final Elements elements;
    private final Build build;
    private @Nullable Boolean lagIsTime;

    public DeclarationReader(ProcessingEnvironment env, Build build) {
        this.env = env;
        this.elements = env.getElementUtils();
        this.build = build;
    }

    /**
     * Returns the checked declaration.
     *
     * @param siblings all sites of the same type
     */
    public Declaration read(Site site, List<Site> siblings) throws Rejection {
        Scope scope = new Scope(elements, env.getTypeUtils(), elements.getPackageOf(site.owner()));
        new ShapeChecks(scope).check(site, siblings);
        TypeElement type = site.hasOf() ? new Attributes(site).type("of") : site.owner();
        EventType event = site.isStatic() ? EventType.ofParameter(site) : EventType.of(type);
        new ShapeChecks(scope).checkReachable(site, event.mentioned());
        if (!site.hasOf() || site.hasPath()) {
            return read(site, site, type, event, scope);
        }
        try {
            Site own = ownAnnotation(type, site, scope);
            new Attributes(site)
                    .forbid(
                            "the annotation in " + type.getSimpleName()
                                    + " says what the value means; to say otherwise, add path",
                            ConversionReader.ATTRIBUTES);
            return read(site, own, type, event, scope);
        } catch (Rejection rejection) {
            throw rejection.seenFrom(site);
        }
    }

    private static Site ownAnnotation(TypeElement type, Site site, Scope scope) throws Rejection {
        Optional<Site> member = Subtypes.timeOf(type, scope);
        return Site.allIn(type).stream()
                .filter(Site::leavesItToSubtypes)
                .findFirst()
                .or(() -> member)
                .orElseThrow(() -> new Advice(scope, site).forMissingPath(type, Problem.PATH_NEEDED));
    }

    /** {@code where} says where the time of a {@code type} is. It is {@code site}, unless that has only {@code of}. */
    private Declaration read(Site site, Site where, TypeElement type, EventType event, Scope scope) throws Rejection {
        boolean isSealed = where.leavesItToSubtypes();
        MemberReader reader = new MemberReader(scope, build, javaRelease(), event);
        List<Member> members = new ArrayList<>();
        for (Map.Entry<TypeElement, Site> each :
                (isSealed ? Subtypes.of(where, scope) : Map.of(type, where)).entrySet()) {
            EventType recordType = isSealed ? EventType.of(each.getKey()) : event;
            new ShapeChecks(scope).checkReachable(where, recordType.mentioned());
            members.add(reader.read(each.getValue(), each.getKey(), recordType));
        }
        StreamRules rules = StreamRulesReader.read(site, where, lagIsTime(site));
        return new Declaration(
                GeneratedName.of(site),
                site.owner().getQualifiedName().toString(),
                event.isPublic(),
                isSealed ? where.displayName() : members.get(0).name(),
                event.name(),
                event.hasSubtypes(),
                members,
                rules,
                reader.mentioned().stream().map(ClassName::get).toList(),
                reader.warnings());
    }

    private int javaRelease() {
        return Integer.parseInt(env.getSourceVersion().name().substring("RELEASE_".length()));
    }

    /** Up to Flink 1.18, the old extractor takes its lag as a {@code Time}. */
    private boolean lagIsTime(Site site) throws Rejection {
        if (lagIsTime == null) {
            TypeElement flinks = elements.getTypeElement(FLINK_CLASS);
            if (flinks == null) {
                throw site.reject(Problem.FLINK_MISSING);
            }
            lagIsTime = ElementFilter.constructorsIn(flinks.getEnclosedElements()).stream()
                    .flatMap(constructor -> constructor.getParameters().stream())
                    .noneMatch(
                            parameter -> MemberType.nameOf(parameter.asType()).equals(Duration.class.getName()));
        }
        return lagIsTime;
    }
}
