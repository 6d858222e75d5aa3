package dev.tidemark.processor;

import com.google.auto.service.AutoService;
import dev.tidemark.EventTime;
import dev.tidemark.processor.model.Declaration;
import dev.tidemark.processor.read.DeclarationReader;
import dev.tidemark.processor.read.Lombok;
import dev.tidemark.processor.read.Problem;
import dev.tidemark.processor.read.Rejection;
import dev.tidemark.processor.read.RuntimeVersion;
import dev.tidemark.processor.read.Site;
import dev.tidemark.processor.write.SourceWriter;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/**
 * Generates a class for each {@link EventTime} declaration.
 *
 * <p>One that cannot be read is tried again in every round, since another processor may yet supply what it lacks. Its
 * error waits for the last round: an earlier one would keep the compiler from seeing the classes that were generated.
 * The processor supports every annotation, and claims none, because ecj does not otherwise call it for record
 * components.
 */
@AutoService(Processor.class)
@SupportedAnnotationTypes("*")
public final class EventTimeProcessor extends AbstractProcessor {
    // By name, because elements do not survive a round.
    private final Set<String> deferredTypes = new LinkedHashSet<>();
    private final Set<String> writtenSites = new HashSet<>();
    private final Set<String> sourceTypes = new HashSet<>();

    private final GeneratedFiles files = new GeneratedFiles();
    private @Nullable LocalClassScanner localClasses;
    private @Nullable Boolean runtimeMatches;

    @Override
    public SourceVersion getSupportedSourceVersion() {
        return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment environment) {
        Set<TypeElement> roots = ElementFilter.typesIn(environment.getRootElements());
        roots.forEach(type -> sourceTypes.add(type.getQualifiedName().toString()));
        Round round = new Round(environment.processingOver());
        List<String> retries = List.copyOf(deferredTypes);
        deferredTypes.clear();
        retries.forEach(round::retry);
        roots.forEach(round::processWithNestedTypes);
        round.finish();
        checkLocalClasses(roots, environment.processingOver());
        return false;
    }

    private void checkLocalClasses(Set<TypeElement> roots, boolean isLastRound) {
        if (!ErrorPrinter.hasTrees(processingEnv)) {
            return;
        }
        if (localClasses == null) {
            localClasses = new LocalClassScanner(processingEnv);
        }
        localClasses.check(roots);
        if (isLastRound) {
            localClasses.report();
        }
    }

    /** Reports a mismatch once, since every declaration would have it. */
    private boolean runtimeMatches(Site site) {
        if (runtimeMatches == null) {
            Rejection mismatch = RuntimeVersion.check(site, processingEnv.getElementUtils());
            runtimeMatches = mismatch == null;
            if (mismatch != null) {
                ErrorPrinter.print(mismatch, processingEnv);
            }
        }
        return runtimeMatches;
    }

    private final class Round {
        private final DeclarationReader reader =
                new DeclarationReader(processingEnv, new ThisBuild(processingEnv, sourceTypes));
        private final boolean isLast;
        private final int writtenBefore = writtenSites.size();

        /** A subtype's fault is found for it and for its sealed type. */
        private final Set<String> reported = new HashSet<>();

        private @Nullable Site awaitsLombok;

        Round(boolean isLast) {
            this.isLast = isLast;
        }

        void retry(String name) {
            TypeElement type = processingEnv.getElementUtils().getTypeElement(name);
            if (type == null) {
                processingEnv.getMessager().printMessage(Diagnostic.Kind.ERROR, Problem.UNRESOLVED.message(name));
            } else {
                processType(type, true);
            }
        }

        void processWithNestedTypes(TypeElement type) {
            processType(type, false);
            ElementFilter.typesIn(type.getEnclosedElements()).forEach(this::processWithNestedTypes);
        }

        private void processType(TypeElement type, boolean isRetry) {
            List<Site> sites = Site.allIn(type);
            for (Site site : sites) {
                if (writtenSites.contains(site.id()) || !runtimeMatches(site)) {
                    continue;
                }
                if (!isRetry && ProcessorPath.hasLombok() && Lombok.couldChange(site)) {
                    awaitsLombok = site;
                    deferredTypes.add(type.getQualifiedName().toString());
                } else {
                    processSite(site, sites);
                }
            }
        }

        private void processSite(Site site, List<Site> siblings) {
            try {
                Declaration declaration = reader.read(site, siblings);
                files.create(processingEnv, site, declaration.generatedName(), SourceWriter.write(declaration));
                writtenSites.add(site.id());
            } catch (Rejection rejection) {
                if (!isLast) {
                    deferredTypes.add(site.owner().getQualifiedName().toString());
                } else if (reported.add(rejection.id())) {
                    ErrorPrinter.print(rejection, processingEnv);
                }
            } catch (IOException | RuntimeException e) {
                fail(site, e);
            }
        }

        /** Lombok may be on the path without running, and then nothing else would ask for another round. */
        void finish() {
            if (awaitsLombok != null && writtenSites.size() == writtenBefore) {
                try {
                    files.askForAnotherRound(processingEnv, awaitsLombok);
                } catch (IOException | RuntimeException e) {
                    fail(awaitsLombok, e);
                }
            }
        }

        /** Trying again would not help with these. */
        private void fail(Site site, Exception failure) {
            StringWriter trace = new StringWriter();
            failure.printStackTrace(new PrintWriter(trace));
            String message = failure instanceof IOException
                    ? Problem.CANNOT_WRITE.message(failure)
                    : Problem.CRASH.message(trace);
            processingEnv.getMessager().printMessage(Diagnostic.Kind.ERROR, message, site.owner());
        }
    }
}
