package dev.tidemark.processor;

import com.palantir.javapoet.ClassName;
import dev.tidemark.processor.read.GeneratedName;
import dev.tidemark.processor.read.Mirrors;
import dev.tidemark.processor.read.Rejection;
import dev.tidemark.processor.read.Site;
import java.io.IOException;
import java.io.Writer;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.annotation.processing.FilerException;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;

/** The one way out for generated source. It never replaces a class that someone else wrote, or that another annotation asks for. */
final class GeneratedFiles {
    private final Set<String> created = new HashSet<>();

    void create(ProcessingEnvironment env, Site site, ClassName className, String source)
            throws Rejection, IOException {
        String name = className.canonicalName();
        if (!created.add(name) || isTaken(env.getElementUtils(), site, className)) {
            throw GeneratedName.clash(site, className);
        }
        try {
            write(env, site, name, source);
        } catch (FilerException e) {
            throw GeneratedName.clash(site, className);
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
    private static boolean isTaken(Elements elements, Site site, ClassName name) throws Rejection {
        TypeElement existing = find(elements, site, name.canonicalName());
        if (existing == null || existing.asType().getKind() == TypeKind.ERROR) {
            return false;
        }
        AnnotationMirror generated = Mirrors.find(existing, "dev.tidemark.internal.generated.Generated");
        if (generated == null) {
            return true;
        }
        AnnotationValue from = Mirrors.valuesOf(generated).get("value");
        TypeElement origin =
                from == null ? null : find(elements, site, from.getValue().toString());
        for (Site other : origin == null || origin.equals(site.owner()) ? List.<Site>of() : Site.allIn(origin)) {
            if (GeneratedName.of(other).equals(name)) {
                return true;
            }
        }
        return false;
    }

    /** Without the module, javac searches every one of the JDK's for a class that is nearly always absent. */
    private static @Nullable TypeElement find(Elements elements, Site site, String name) {
        ModuleElement module = elements.getModuleOf(site.owner());
        return module == null ? elements.getTypeElement(name) : elements.getTypeElement(module, name);
    }
}
