package dev.tidemark.processor.write;

import com.palantir.javapoet.ClassName;
import dev.tidemark.processor.model.Declaration;
import java.util.HashSet;
import java.util.Set;
import javax.lang.model.SourceVersion;

/** The names that a generated class declares. None hides a class or package of the user's that it mentions. */
final class OwnNames {
    final String event;
    final String context;
    final String reader;
    final String typeVariable;
    final ClassName readerClass;
    final ClassName extractorClass;
    final ClassName laggingExtractorClass;

    private final Set<String> taken = new HashSet<>();

    OwnNames(Declaration declaration) {
        ClassName generated = declaration.generatedName();
        for (ClassName mentioned : declaration.mentioned()) {
            taken.add(mentioned.topLevelClassName().simpleName());
            taken.add(mentioned.canonicalName().split("\\.", 2)[0]);
        }
        taken.add(generated.simpleName());
        event = allocate("event");
        context = allocate("context");
        reader = allocate("READER");
        typeVariable = allocate("E");
        readerClass = generated.nestedClass(allocate("MemberReader"));
        extractorClass = publicClass(generated, "Extractor");
        laggingExtractorClass = publicClass(generated, "LaggingExtractor");
    }

    /** Users may write this name, so it gives way only to its outer class, or to one that has no longer name. */
    private ClassName publicClass(ClassName outer, String name) {
        boolean mustGiveWay =
                outer.packageName().isEmpty() || outer.simpleName().equals(name);
        return outer.nestedClass(mustGiveWay ? allocate(name) : name);
    }

    /** A variable that starts with a capital could hide a class. */
    String variable(String member) {
        boolean isUsable = SourceVersion.isName(member) && Character.isLowerCase(member.codePointAt(0));
        return allocate(isUsable ? member : "holder");
    }

    String allocate(String wanted) {
        String name = wanted;
        for (int number = 2; !taken.add(name); number++) {
            name = wanted + number;
        }
        return name;
    }
}
