package dev.tidemark.processor.write;

import com.palantir.javapoet.ClassName;
import dev.tidemark.processor.model.Declaration;
import java.util.HashSet;
import java.util.Set;

/** The names that a generated class declares. None hides a class or package of the user's that it mentions. */
final class OwnNames {
    final String event;
    final String context;
    final String reader;
    final String typeVariable;
    final ClassName readerClass;
    final ClassName extractorClass;

    private final Set<String> taken = new HashSet<>();

    OwnNames(Declaration declaration) {
        ClassName generated = declaration.generatedName();
        for (ClassName mentioned : declaration.mentioned()) {
            taken.add(mentioned.topLevelClassName().simpleName());
            taken.add(mentioned.canonicalName().split("\\.", 2)[0]);
        }
        event = allocate("event");
        context = allocate("context");
        reader = allocate("READER");
        typeVariable = allocate("E");
        readerClass = generated.nestedClass(allocate("MemberReader"));
        // Users may write this name, so it gives way only to a class that has no longer name to fall back on.
        extractorClass = generated.nestedClass(generated.packageName().isEmpty() ? allocate("Extractor") : "Extractor");
    }

    String allocate(String wanted) {
        String name = wanted;
        for (int number = 2; !taken.add(name); number++) {
            name = wanted + number;
        }
        return name;
    }
}
