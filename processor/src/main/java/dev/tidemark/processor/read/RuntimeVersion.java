package dev.tidemark.processor.read;

import dev.tidemark.internal.generated.Version;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;

/** Generated code calls the runtime's internals, so it fits one version only. */
public final class RuntimeVersion {
    /** The constant is copied at our own compile time, so this holds whichever runtime is beside the processor. */
    private static final String OURS = Version.NUMBER;

    private RuntimeVersion() {}

    /** Null if the runtime on the user's class path is ours. */
    public static @Nullable Rejection check(Site site, Elements elements) {
        TypeElement version = elements.getTypeElement("dev.tidemark.internal.generated.Version");
        String theirs = version == null
                ? "older"
                : String.valueOf(ElementFilter.fieldsIn(version.getEnclosedElements())
                        .get(0)
                        .getConstantValue());
        return theirs.equals(OURS) ? null : site.reject(Problem.VERSION_MISMATCH, OURS, theirs);
    }
}
