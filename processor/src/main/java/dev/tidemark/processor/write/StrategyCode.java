package dev.tidemark.processor.write;

import com.palantir.javapoet.CodeBlock;
import dev.tidemark.processor.model.StreamRules;
import dev.tidemark.processor.model.StreamRules.Call;
import java.time.Duration;

/** The {@code with…} calls for the attributes that differ from their defaults. */
final class StrategyCode {
    private StrategyCode() {}

    static CodeBlock overrides(StreamRules rules) {
        CodeBlock.Builder calls = CodeBlock.builder();
        rules.overrides().forEach(call -> calls.add("\n.$L($L)", call.method(), argument(call)));
        return calls.build();
    }

    private static CodeBlock argument(Call call) {
        if (call instanceof Call.OfConstant constant) {
            return CodeBlock.of("$T.$L", constant.argument().getDeclaringClass(), constant.argument());
        }
        return call instanceof Call.OfDuration duration ? duration(duration.argument()) : CodeBlock.of("");
    }

    private static CodeBlock duration(Duration duration) {
        long millis = duration.toMillis();
        if (millis % 60_000 == 0) {
            return call("ofMinutes", millis / 60_000);
        }
        return millis % 1000 == 0 ? call("ofSeconds", millis / 1000) : call("ofMillis", millis);
    }

    private static CodeBlock call(String factory, long amount) {
        return CodeBlock.of("$T.$L($L)", Duration.class, factory, amount + (amount > Integer.MAX_VALUE ? "L" : ""));
    }
}
