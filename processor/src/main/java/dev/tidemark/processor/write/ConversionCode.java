package dev.tidemark.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import dev.tidemark.processor.model.Conversion;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import javax.lang.model.element.Modifier;

/** Writes the statements that convert a value, and collects the constants that they use. */
final class ConversionCode {
    private final OwnNames names;
    private final List<FieldSpec> converters = new ArrayList<>();

    ConversionCode(OwnNames names) {
        this.names = names;
    }

    List<FieldSpec> converters() {
        return converters;
    }

    CodeBlock statements(Conversion conversion, CodeBlock value) {
        if (conversion instanceof Conversion.Protobuf) {
            String time = names.allocate("time");
            return CodeBlock.builder()
                    .addStatement(
                            "$T $N = $T.present($L)", RuntimeNames.PROTOBUF_TIME, time, RuntimeNames.INSTANTS, value)
                    .addStatement(
                            "return $T.fromProtobuf($N.getSeconds(), $N.getNanos())", RuntimeNames.INSTANTS, time, time)
                    .build();
        }
        return CodeBlock.of("return $L;\n", millis(conversion, value));
    }

    private CodeBlock millis(Conversion conversion, CodeBlock value) {
        if (conversion instanceof Conversion.Epoch epoch) {
            CodeBlock millis = call(constant(RuntimeNames.NUMBERS, "CONVERTER", numbers(epoch)), "toMillis", value);
            return epoch.localZone() == null ? millis : call(zone(epoch.localZone()), "fromLocalEpoch", millis);
        }
        if (conversion instanceof Conversion.Formatted text) {
            CodeBlock patterns = text.patterns().stream()
                    .map(pattern -> CodeBlock.of("$S", pattern))
                    .collect(CodeBlock.joining(", "));
            CodeBlock factory = CodeBlock.of("of($S, $S, $L)", text.zone(), text.locale(), patterns);
            return call(
                    constant(RuntimeNames.TEXT_TIMES, "CONVERTER", factory),
                    text.isDigits() ? "fromDigits" : "toMillis",
                    value);
        }
        if (conversion instanceof Conversion.Local local) {
            return call(zone(local.zone()), "toMillis", value);
        }
        return conversion instanceof Conversion.Joda
                ? CodeBlock.of("$1T.checked($1T.present($2L).getMillis())", RuntimeNames.INSTANTS, value)
                : CodeBlock.of("$T.toMillis($L)", RuntimeNames.INSTANTS, value);
    }

    private static CodeBlock numbers(Conversion.Epoch epoch) {
        CodeBlock units = epoch.units().stream()
                .map(unit -> CodeBlock.of("$T.$L", TimeUnit.class, unit))
                .collect(CodeBlock.joining(", "));
        return CodeBlock.of(
                "$L($L)", epoch.units().size() > 1 ? "mixed" : epoch.checkUnit() ? "of" : "unchecked", units);
    }

    private FieldSpec zone(String id) {
        return constant(RuntimeNames.LOCAL_TIMES, "ZONE", CodeBlock.of("in($S)", id));
    }

    private FieldSpec constant(ClassName type, String name, CodeBlock factory) {
        FieldSpec converter = FieldSpec.builder(
                        type, names.allocate(name), Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                .initializer("$T.$L", type, factory)
                .build();
        converters.add(converter);
        return converter;
    }

    private CodeBlock call(FieldSpec converter, String method, CodeBlock value) {
        return CodeBlock.of("$N.$L($L, $N)", converter, method, value, names.context);
    }
}
