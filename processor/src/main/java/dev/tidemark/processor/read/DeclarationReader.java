package dev.tidemark.processor.read;

import com.palantir.javapoet.ClassName;
import dev.tidemark.processor.model.Access;
import dev.tidemark.processor.model.Conversion;
import dev.tidemark.processor.model.Declaration;
import dev.tidemark.processor.model.Member;
import dev.tidemark.processor.model.StreamRules.OldExtractor;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** Reads one annotated member. It is good for one round. */
public final class DeclarationReader {
    private static final String FLINK_CLASS =
            "org.apache.flink.streaming.api.functions.timestamps.BoundedOutOfOrdernessTimestampExtractor";

    private final Elements elements;
    private final Types types;
    private final boolean lombokRuns;
    private final int javaRelease;
    private @Nullable OldExtractor boundedExtractor;

    public DeclarationReader(ProcessingEnvironment env, boolean lombokRuns) {
        this.lombokRuns = lombokRuns;
        this.elements = env.getElementUtils();
        this.types = env.getTypeUtils();
        this.javaRelease = Integer.parseInt(env.getSourceVersion().name().substring("RELEASE_".length()));
    }

    /**
     * Returns the checked declaration.
     *
     * @param siblings all sites of the same type
     */
    public Declaration read(Site site, List<Site> siblings) throws Rejection {
        new ShapeChecks(elements).check(site, siblings);
        Map<TypeElement, Site> sites = site.isType() ? Subtypes.of(site, types) : Map.of(site.owner(), site);
        EventType event = EventType.of(site);
        List<Member> members = new ArrayList<>();
        Set<TypeElement> mentioned = new LinkedHashSet<>(event.mentioned());
        boolean isDeprecated = false;
        for (Map.Entry<TypeElement, Site> each : sites.entrySet()) {
            Site member = each.getValue();
            EventType recordType = site.isType() ? EventType.of(each.getKey()) : event;
            Conversion conversion = ConversionReader.read(member, MemberType.of(member, elements, types), javaRelease);
            Element accessor = new AccessorFinder(elements, types, lombokRuns).find(member);
            if (site.isType()) {
                new ShapeChecks(elements).checkSubtype(site, member, recordType, accessor);
            }
            members.add(new Member(member.displayName(), recordType.name(), access(member, accessor), conversion));
            mentioned.addAll(recordType.mentioned());
            isDeprecated |= elements.isDeprecated(accessor);
        }
        return new Declaration(
                generatedName(site),
                event.isPublic(),
                site.displayName(),
                event.name(),
                event.hasSubtypes(),
                members,
                StreamRulesReader.read(new Attributes(site), boundedExtractor(site)),
                mentioned.stream().map(ClassName::get).toList(),
                warnings(isDeprecated || mentioned.stream().anyMatch(elements::isDeprecated), event));
    }

    private OldExtractor boundedExtractor(Site site) throws Rejection {
        if (boundedExtractor == null) {
            TypeElement flinks = elements.getTypeElement(FLINK_CLASS);
            if (flinks == null) {
                throw site.reject(Problem.FLINK_MISSING);
            }
            boolean takesDuration = ElementFilter.constructorsIn(flinks.getEnclosedElements()).stream()
                    .flatMap(constructor -> constructor.getParameters().stream())
                    .anyMatch(parameter -> MemberType.nameOf(parameter.asType()).equals(Duration.class.getName()));
            boundedExtractor = takesDuration ? OldExtractor.BOUNDED : OldExtractor.BOUNDED_UP_TO_FLINK_1_18;
        }
        return boundedExtractor;
    }

    private static ClassName generatedName(Site site) {
        ClassName owner = ClassName.get(site.owner());
        String method = site.isStatic() ? "_" + Names.capitalise(site.name()) : "";
        return ClassName.get(owner.packageName(), String.join("_", owner.simpleNames()) + method + "EventTime");
    }

    private static Access access(Site site, Element accessor) {
        String name = accessor.getSimpleName().toString();
        if (!(accessor instanceof ExecutableElement method)) {
            return new Access.Field(name);
        }
        boolean mayThrow = !method.getThrownTypes().isEmpty();
        return site.isStatic()
                ? new Access.StaticMethod(ClassName.get(site.owner()), name, mayThrow)
                : new Access.Getter(name, mayThrow);
    }

    private static List<String> warnings(boolean isDeprecated, EventType event) {
        List<String> warnings = new ArrayList<>();
        if (isDeprecated) {
            warnings.addAll(List.of("deprecation", "removal"));
        }
        if (event.isRaw()) {
            warnings.add("rawtypes");
        }

        return warnings;
    }
}
