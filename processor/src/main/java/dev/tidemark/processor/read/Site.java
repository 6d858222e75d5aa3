package dev.tidemark.processor.read;

import com.palantir.javapoet.ClassName;
import dev.tidemark.EventTime;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/**
 * A member that carries {@code @EventTime}, or a type that does, which is then its own member.
 *
 * @param index which of the member's annotations it is
 */
public record Site(TypeElement owner, Element member, AnnotationMirror annotation, int index) {

    /** The declarations that the user wrote directly in this type, in source order. */
    public static List<Site> allIn(TypeElement type) {
        // AutoValue copies a property's annotations to the class that it generates.
        if (type.getSimpleName().toString().contains("AutoValue_")) {
            return List.of();
        }
        List<Site> sites = new ArrayList<>();
        for (AnnotationMirror annotation : Mirrors.findRepeated(type, EventTime.class, EventTime.List.class)) {
            sites.add(new Site(type, type, annotation, sites.size()));
        }
        for (Element member : type.getEnclosedElements()) {
            AnnotationMirror annotation = Mirrors.find(member, EventTime.class.getName());
            if (annotation != null
                    && (member.getKind().isField() || member.getKind() == ElementKind.METHOD)
                    && !Kotlin.isCopiedToOuterClass(member)) {
                sites.add(new Site(type, member, annotation, 0));
            }
        }
        return sites.stream()
                .filter(site -> sites.stream().noneMatch(site::isAccessorOf))
                .toList();
    }

    /** A record component's annotation shows on its field and its accessor. Only the field has a source position. */
    private boolean isAccessorOf(Site field) {
        return owner.getKind() == ElementKind.RECORD
                && member instanceof ExecutableElement method
                && method.getParameters().isEmpty()
                && field.member.getKind().isField()
                && field.name().equals(name())
                && field.annotation.toString().equals(annotation.toString());
    }

    /** The same in every round. */
    public String id() {
        return owner.getQualifiedName() + "#" + member + "#" + index;
    }

    String name() {
        return member.getSimpleName().toString();
    }

    boolean isType() {
        return member.equals(owner);
    }

    boolean isStatic() {
        return !isType() && member.getModifiers().contains(Modifier.STATIC);
    }

    public boolean isRepeated() {
        return Mirrors.find(member, EventTime.List.class.getCanonicalName()) != null;
    }

    boolean hasOf() {
        return valueOf("of") != null;
    }

    boolean hasPath() {
        AnnotationValue path = valueOf("path");
        return path != null && !path.getValue().equals("");
    }

    /** Whether it is about the type that it stands in, as opposed to a parameter's or that in {@code of}. */
    boolean isOwnTime() {
        return !isStatic() && !hasOf();
    }

    /** Whether it leaves it to the subtypes of a sealed type to say where their times are. */
    boolean leavesItToSubtypes() {
        return isType() && !hasOf() && !hasPath();
    }

    /** Such as {@code Click.timestamp} or {@code Job.clicks()}. */
    String displayName() {
        return isType() ? displayName(owner) : displayName(owner, member);
    }

    static String displayName(TypeElement type) {
        return String.join(".", ClassName.get(type).simpleNames());
    }

    static String displayName(TypeElement type, Element member) {
        return displayName(type) + "." + member.getSimpleName()
                + (member.getKind().isField() ? "" : "()");
    }

    /** Null unless the attribute was written. */
    public @Nullable AnnotationValue valueOf(String attribute) {
        return Mirrors.valuesOf(annotation).get(attribute);
    }

    /** An error on what says where the time is: {@code path}, or {@code of}, or else the member itself. */
    public Rejection reject(Problem problem, Object... arguments) {
        return reject(problem.message(arguments));
    }

    Rejection reject(String message) {
        return new Rejection(message, this, hasPath() ? "path" : "of");
    }

    /** An error on the attribute's value, or on the member if the attribute was not written. */
    Rejection rejectAt(String attribute, String message) {
        return valueOf(attribute) == null ? reject(message) : new Rejection(message, this, attribute);
    }
}
