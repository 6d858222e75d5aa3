package dev.tidemark.processor;

import dev.tidemark.processor.read.Build;
import java.io.IOException;
import java.util.Set;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.tools.StandardLocation;

/**
 * What can be found out about the build that runs the processor.
 *
 * @param sources the names of the top-level types that this run compiles
 */
record ThisBuild(ProcessingEnvironment env, Set<String> sources) implements Build {
    @Override
    public boolean runsLombok() {
        return ProcessorPath.hasLombok();
    }

    /** Gradle looks only at the API of what is on the class path, but at all of what is on the processor path. */
    @Override
    public boolean watchesPrivateMembersOf(TypeElement type) {
        if (!env.getClass().getName().startsWith("org.gradle.")) {
            return true;
        }
        Element topLevel = type;
        while (topLevel.getEnclosingElement() instanceof TypeElement outer) {
            topLevel = outer;
        }
        String name = ((TypeElement) topLevel).getQualifiedName().toString();
        String file = name.replace('.', '/') + ".class";
        return sources.contains(name) || wasCompiledInThisModule(file) || ProcessorPath.has(file);
    }

    /** An incremental run has only the changed classes as sources. */
    private boolean wasCompiledInThisModule(String file) {
        try {
            return env.getFiler()
                            .getResource(StandardLocation.CLASS_OUTPUT, "", file)
                            .getLastModified()
                    != 0;
        } catch (IOException absent) {
            return false;
        }
    }
}
