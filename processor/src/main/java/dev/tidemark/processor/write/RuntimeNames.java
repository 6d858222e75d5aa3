package dev.tidemark.processor.write;

import com.palantir.javapoet.ClassName;

/** The runtime classes that generated code calls. They are named, not loaded, because some of them need Flink. */
final class RuntimeNames {
    static final ClassName STRATEGY = ClassName.get("dev.tidemark", "EventTimeStrategy");

    static final ClassName READ_CONTEXT = convert("ReadContext");
    static final ClassName NUMBERS = convert("Numbers");
    static final ClassName INSTANTS = convert("Instants");
    static final ClassName LOCAL_TIMES = convert("LocalTimes");
    static final ClassName TEXT_TIMES = convert("TextTimes");
    static final ClassName GENERATED_READER = generated("GeneratedReader");

    static final ClassName PROTOBUF_TIME = ClassName.get("com.google.protobuf", "Timestamp");

    static final ClassName ASCENDING_EXTRACTOR = generated("AscendingExtractor");
    static final ClassName BOUNDED_EXTRACTOR = generated("BoundedExtractor");
    static final ClassName GENERATED = generated("Generated");
    static final ClassName STRATEGIES = generated("Strategies");

    private RuntimeNames() {}

    private static ClassName convert(String name) {
        return ClassName.get("dev.tidemark.internal.convert", name);
    }

    private static ClassName generated(String name) {
        return ClassName.get("dev.tidemark.internal.generated", name);
    }
}
