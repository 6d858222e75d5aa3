package dev.tidemark.processor.read;

import dev.tidemark.EventTime;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** What has to be known about the Java stubs that kapt shows for Kotlin classes. */
final class Kotlin {
    private Kotlin() {}

    static boolean wrote(TypeElement type) {
        return Mirrors.find(type, "kotlin.Metadata") != null;
    }

    /** A companion's {@code @JvmStatic} function shows twice: there, and as a static method of the outer class. */
    static boolean isCopiedToOuterClass(Element member) {
        TypeElement companion = Scope.declarerOf(member);
        return wrote(companion)
                && !member.getModifiers().contains(Modifier.STATIC)
                && Mirrors.find(member, "kotlin.jvm.JvmStatic") != null
                && companion.getEnclosingElement() instanceof TypeElement outer
                && outer.getEnclosedElements().stream()
                        .anyMatch(copy -> copy.getSimpleName().equals(member.getSimpleName())
                                && Mirrors.find(copy, EventTime.class.getName()) != null);
    }
}
