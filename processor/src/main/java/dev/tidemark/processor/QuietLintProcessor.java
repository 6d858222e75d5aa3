package dev.tidemark.processor;

import com.google.auto.service.AutoService;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;

/**
 * Claims Tidemark's annotations, so that {@code -Xlint:processing} does not warn about them.
 *
 * <p>It must be listed after {@link EventTimeProcessor}, or javac would have nothing left to offer that one and would
 * silently generate nothing. The service file is sorted by name. For the same reason it claims nothing if other
 * processors follow it: once every annotation is claimed, javac does not call them.
 */
@AutoService(Processor.class)
@SupportedAnnotationTypes({
    "dev.tidemark.EventTime",
    "dev.tidemark.EventTime.List",
    "dev.tidemark.internal.generated.Generated"
})
public final class QuietLintProcessor extends AbstractProcessor {
    @Override
    public SourceVersion getSupportedSourceVersion() {
        return SourceVersion.latestSupported();
    }

    @Override
    @SuppressWarnings("DoNotClaimAnnotations") // Claiming is its one job, and these annotations are our own.
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        return !ProcessorPath.hasAnyAfter(QuietLintProcessor.class);
    }
}
