package dev.tidemark.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import dev.tidemark.processor.model.Access;
import dev.tidemark.processor.model.Conversion;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import javax.lang.model.element.Modifier;

/** Writes the statements that read a time, and collects the constants that they use. */
final class ConversionCode {
    private final OwnNames names;
    private final List<FieldSpec> converters = new ArrayList<>();

    ConversionCode(OwnNames names) {
        this.names = names;
    }

    List<FieldSpec> converters() {
        return converters;
    }

    CodeBlock statements(Conversion conversion, Access access, CodeBlock event) {
        CodeBlock value = valueOf(access, event);
        if (conversion instanceof Conversion.EpochNumber number) {
            return converted(RuntimeNames.EPOCH_NUMBERS, numbers(number), value, false);
        }
        if (conversion instanceof Conversion.EpochText text) {
            CodeBlock factory = CodeBlock.of("of($T.$L)", RuntimeNames.EPOCH_NUMBERS, numbers(text.number()));
            return converted(RuntimeNames.EPOCH_TEXT, factory, value, false);
        }
        if (conversion instanceof Conversion.IsoText text) {
            return converted(RuntimeNames.TEXT_TIMES, CodeBlock.of("iso($S)", text.zone()), value, true);
        }
        if (conversion instanceof Conversion.PatternText text) {
            CodeBlock factory = CodeBlock.of("ofPattern($S, $S, $S)", text.pattern(), text.locale(), text.zone());
            return converted(RuntimeNames.TEXT_TIMES, factory, value, true);
        }
        if (conversion instanceof Conversion.Local local) {
            return converted(
                    RuntimeNames.LOCAL_TIMES, CodeBlock.of("in($S)", local.zone()), value, local.hasTimeOfDay());
        }
        CodeBlock.Builder body = CodeBlock.builder();
        if (conversion instanceof Conversion.Protobuf) {
            String time = names.allocate("time");
            body.addStatement("$T $N = $T.present($L)", RuntimeNames.PROTOBUF_TIME, time, RuntimeNames.INSTANTS, value)
                    .addStatement(
                            "return $T.fromProtobuf($N.getSeconds(), $N.getNanos())",
                            RuntimeNames.INSTANTS,
                            time,
                            time);
        } else {
            body.addStatement("return $T.toMillis($L)", RuntimeNames.INSTANTS, value);
        }
        return body.build();
    }

    private static CodeBlock valueOf(Access access, CodeBlock event) {
        if (access instanceof Access.StaticMethod method) {
            return CodeBlock.of("$T.$N($L)", method.owner(), method.name(), event);
        }
        if (access instanceof Access.Getter getter) {
            return CodeBlock.of("$L.$N()", event, getter.name());
        }
        return CodeBlock.of("$L.$N", event, ((Access.Field) access).name());
    }

    private static CodeBlock numbers(Conversion.EpochNumber number) {
        return CodeBlock.of("$L($T.$L)", number.checkUnit() ? "of" : "unchecked", TimeUnit.class, number.unit());
    }

    private CodeBlock converted(ClassName type, CodeBlock factory, CodeBlock value, boolean needsArrival) {
        FieldSpec converter = FieldSpec.builder(
                        type, names.allocate("CONVERTER"), Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                .initializer("$T.$L", type, factory)
                .build();
        converters.add(converter);
        return CodeBlock.of("return $N.toMillis($L$L);\n", converter, value, needsArrival ? ", " + names.arrival : "");
    }
}
