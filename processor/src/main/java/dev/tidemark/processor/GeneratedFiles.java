package dev.tidemark.processor;

import com.palantir.javapoet.ClassName;
import dev.tidemark.processor.read.Problem;
import dev.tidemark.processor.read.Rejection;
import dev.tidemark.processor.read.Site;
import java.io.IOException;
import java.io.Writer;
import java.util.HashSet;
import java.util.Set;
import javax.annotation.processing.FilerException;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.Elements;

/** The one way out for generated source. It never replaces a class that someone else wrote. */
final class GeneratedFiles {
    private final Set<String> created = new HashSet<>();

    void create(ProcessingEnvironment env, Site site, ClassName className, String source)
            throws Rejection, IOException {
        String name = className.canonicalName();
        if (!created.add(name) || isHandWritten(env.getElementUtils(), site, name)) {
            throw site.reject(Problem.NAME_CLASH, name);
        }
        try {
            write(env, site, name, source);
        } catch (FilerException e) {
            throw site.reject(Problem.NAME_CLASH, name);
        }
    }

    /** A compiler starts another round only for a new file. This one declares nothing, so it yields no class. */
    void askForAnotherRound(ProcessingEnvironment env, Site site) throws IOException {
        ClassName owner = ClassName.get(site.owner());
        ClassName name = ClassName.get(owner.packageName(), String.join("_", owner.simpleNames()) + "_AwaitsLombok");
        write(
                env,
                site,
                name.canonicalName(),
                "// Tidemark wrote this to look at a field again after Lombok has run.\n");
    }

    private static void write(ProcessingEnvironment env, Site site, String name, String source) throws IOException {
        try (Writer out = env.getFiler().createSourceFile(name, site.owner()).openWriter()) {
            out.write(source);
        }
    }

    /** The compiler itself objects only to classes among this run's sources, and an incremental run has few. */
    private static boolean isHandWritten(Elements elements, Site site, String name) {
        // Without the module, javac searches every one of the JDK's for a class that is nearly always absent.
        ModuleElement module = elements.getModuleOf(site.owner());
        TypeElement existing = module == null ? elements.getTypeElement(name) : elements.getTypeElement(module, name);
        return existing != null
                && existing.asType().getKind() != TypeKind.ERROR
                && existing.getAnnotationMirrors().stream()
                        .noneMatch(mirror ->
                                mirror.getAnnotationType().toString().matches("dev\\.tidemark\\..*\\.Generated"));
    }
}
