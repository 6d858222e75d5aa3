package dev.tidemark.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import dev.tidemark.processor.model.Access;
import dev.tidemark.processor.model.Conversion;
import java.util.concurrent.TimeUnit;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/**
 * The code for one conversion.
 *
 * @param converter the constant that {@code body} uses, if any
 * @param body the statements of the reader's method
 */
record ConversionCode(@Nullable FieldSpec converter, CodeBlock body) {

    static ConversionCode of(Conversion conversion, Access access) {
        CodeBlock value = valueOf(access);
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
            body.addStatement("var time = $T.present($L)", RuntimeNames.INSTANTS, value)
                    .addStatement("return $T.fromProtobuf(time.getSeconds(), time.getNanos())", RuntimeNames.INSTANTS);
        } else {
            body.addStatement("return $T.toMillis($L)", RuntimeNames.INSTANTS, value);
        }
        return new ConversionCode(null, body.build());
    }

    private static CodeBlock valueOf(Access access) {
        if (access instanceof Access.StaticMethod method) {
            return CodeBlock.of("$T.$N(event)", method.owner(), method.name());
        }
        if (access instanceof Access.Getter getter) {
            return CodeBlock.of("event.$N()", getter.name());
        }
        return CodeBlock.of("event.$N", ((Access.Field) access).name());
    }

    private static CodeBlock numbers(Conversion.EpochNumber number) {
        return CodeBlock.of("$L($T.$L)", number.checkUnit() ? "of" : "unchecked", TimeUnit.class, number.unit());
    }

    private static ConversionCode converted(ClassName type, CodeBlock factory, CodeBlock value, boolean needsArrival) {
        FieldSpec converter = FieldSpec.builder(type, "CONVERTER", Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                .initializer("$T.$L", type, factory)
                .build();
        CodeBlock body = CodeBlock.of("return $N.toMillis($L$L);\n", converter, value, needsArrival ? ", arrival" : "");
        return new ConversionCode(converter, body);
    }
}
