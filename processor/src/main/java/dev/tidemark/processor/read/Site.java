package dev.tidemark.processor.read;

import com.palantir.javapoet.ClassName;
import dev.tidemark.EventTime;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** A member that carries {@code @EventTime}, or a type that does, which is then its own member. */
public record Site(TypeElement owner, Element member, AnnotationMirror annotation) {

    /** The declarations that the user wrote directly in this type, in source order. */
    public static List<Site> allIn(TypeElement type) {
        // AutoValue copies a property's annotations to the class that it generates.
        if (type.getSimpleName().toString().contains("AutoValue_")) {
            return List.of();
        }
        List<Site> sites = new ArrayList<>();
        AnnotationMirror onType = Mirrors.find(type, EventTime.class.getName());
        if (onType != null) {
            sites.add(new Site(type, type, onType));
        }
        for (Element member : type.getEnclosedElements()) {
            AnnotationMirror annotation = Mirrors.find(member, EventTime.class.getName());
            if (annotation != null && (member.getKind().isField() || member.getKind() == ElementKind.METHOD)) {
                sites.add(new Site(type, member, annotation));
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
        return owner.getQualifiedName() + "#" + member;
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

    /** Such as {@code Click.timestamp} or {@code Job.clicks()}. */
    String displayName() {
        String type = String.join(".", ClassName.get(owner).simpleNames());
        return isType() ? type : type + "." + name() + (member.getKind().isField() ? "" : "()");
    }

    /** An error on the member itself. */
    public Rejection reject(Problem problem, Object... arguments) {
        return new Rejection(problem.message(arguments), this, null);
    }
}
