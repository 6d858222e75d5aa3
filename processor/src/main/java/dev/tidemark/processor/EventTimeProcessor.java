package dev.tidemark.processor;

import com.google.auto.service.AutoService;
import dev.tidemark.EventTime;
import dev.tidemark.processor.model.Declaration;
import dev.tidemark.processor.read.DeclarationReader;
import dev.tidemark.processor.read.Problem;
import dev.tidemark.processor.read.Rejection;
import dev.tidemark.processor.read.Site;
import dev.tidemark.processor.write.SourceWriter;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.tools.Diagnostic;

/**
 * Generates a class for each {@link EventTime} declaration.
 *
 * <p>A type that cannot be read is tried again in every round, since another processor may yet supply what it lacks,
 * and its errors are reported in the last. The processor supports every annotation, and claims none, because ecj does
 * not otherwise call it for record components.
 */
@AutoService(Processor.class)
@SupportedAnnotationTypes("*")
public final class EventTimeProcessor extends AbstractProcessor {
    /** By name, because elements do not survive a round. */
    private final Set<String> deferred = new LinkedHashSet<>();

    private final GeneratedFiles files = new GeneratedFiles();

    @Override
    public SourceVersion getSupportedSourceVersion() {
        return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        DeclarationReader reader = new DeclarationReader(processingEnv);
        List<String> retries = List.copyOf(deferred);
        deferred.clear();
        for (String name : retries) {
            TypeElement type = processingEnv.getElementUtils().getTypeElement(name);
            if (type == null) {
                processingEnv.getMessager().printMessage(Diagnostic.Kind.ERROR, Problem.UNRESOLVED.message(name));
            } else {
                processType(type, reader, true, round.processingOver());
            }
        }
        Set<TypeElement> roots = ElementFilter.typesIn(round.getRootElements());
        roots.forEach(type -> processWithNestedTypes(type, reader));
        // Other compilers, and builds that wrap javac's environment, give no syntax trees.
        if (processingEnv.getClass().getName().startsWith("com.sun.tools.javac.")) {
            new LocalClassScanner(processingEnv).check(roots);
        }
        return false;
    }

    private void processWithNestedTypes(TypeElement type, DeclarationReader reader) {
        processType(type, reader, false, false);
        ElementFilter.typesIn(type.getEnclosedElements()).forEach(nested -> processWithNestedTypes(nested, reader));
    }

    private void processType(TypeElement type, DeclarationReader reader, boolean isRetry, boolean isLastRound) {
        try {
            Map<Site, Declaration> declarations = new LinkedHashMap<>();
            List<Rejection> rejections = new ArrayList<>();
            List<Site> sites = Site.allIn(type);
            for (Site site : sites) {
                try {
                    declarations.put(site, reader.read(site, sites, isRetry));
                } catch (Rejection rejection) {
                    rejections.add(rejection);
                }
            }
            if (rejections.isEmpty()) {
                declarations.forEach(this::write);
            } else if (isLastRound) {
                rejections.forEach(rejection -> rejection.reportTo(processingEnv.getMessager()));
            } else {
                deferred.add(type.getQualifiedName().toString());
            }
        } catch (RuntimeException e) {
            StringWriter trace = new StringWriter();
            e.printStackTrace(new PrintWriter(trace));
            processingEnv.getMessager().printMessage(Diagnostic.Kind.ERROR, Problem.CRASH.message(trace), type);
        }
    }

    private void write(Site site, Declaration declaration) {
        try {
            files.create(processingEnv, site, declaration.generatedName(), SourceWriter.write(declaration));
        } catch (Rejection rejection) {
            rejection.reportTo(processingEnv.getMessager());
        }
    }
}
