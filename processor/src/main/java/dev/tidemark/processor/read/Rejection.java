package dev.tidemark.processor.read;

import javax.annotation.processing.Messager;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.ElementKind;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/** The one error of a bad declaration, with the place where its caret belongs. */
public final class Rejection extends Exception {
    private static final long serialVersionUID = 1L;

    private final transient Site site;
    private final transient @Nullable AnnotationValue value;

    Rejection(String message, Site site, @Nullable AnnotationValue value) {
        super(message, null, false, false);
        this.site = site;
        this.value = value;
    }

    /** The same for the same fault, by whichever way it was found. */
    public String id() {
        return site.id() + getMessage();
    }

    public void reportTo(Messager messager) {
        if (site.owner().getKind() == ElementKind.RECORD
                && site.owner().getClass().getName().startsWith("org.eclipse.")) {
            // ecj has no position for a record or its components, and would not even name the file.
            messager.printMessage(
                    Diagnostic.Kind.ERROR, getMessage() + " (In " + site.displayName() + ")", site.member());
        } else if (value == null) {
            messager.printMessage(Diagnostic.Kind.ERROR, getMessage(), site.member());
        } else {
            messager.printMessage(Diagnostic.Kind.ERROR, getMessage(), site.member(), site.annotation(), value);
        }
    }
}
