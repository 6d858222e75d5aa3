package dev.tidemark.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.NameAllocator;
import dev.tidemark.processor.model.Declaration;

/** The names that a generated class declares. None hides a class or package of the user's that it mentions. */
final class OwnNames {
    final String event;
    final String arrival;
    final String reader;
    final String typeVariable;
    final ClassName readerClass;
    final ClassName extractorClass;

    private final NameAllocator names = new NameAllocator();

    OwnNames(Declaration declaration) {
        ClassName generated = declaration.generatedName();
        for (ClassName mentioned : declaration.mentioned()) {
            names.newName(mentioned.topLevelClassName().simpleName());
            names.newName(mentioned.canonicalName().split("\\.", 2)[0]);
        }
        event = allocate("event");
        arrival = allocate("arrival");
        reader = allocate("READER");
        typeVariable = allocate("E");
        readerClass = generated.nestedClass(allocate("MemberReader"));
        // Users may write this name, so it gives way only to a class that has no longer name to fall back on.
        extractorClass = generated.nestedClass(generated.packageName().isEmpty() ? allocate("Extractor") : "Extractor");
    }

    String allocate(String wanted) {
        return names.newName(wanted);
    }
}
