package dev.tidemark.processor.write;

import com.palantir.javapoet.CodeBlock;
import dev.tidemark.OnInvalid;
import dev.tidemark.OnLate;
import dev.tidemark.Watermarks;
import dev.tidemark.processor.model.StreamRules;
import java.time.Duration;

/** The {@code with…} calls for the attributes that differ from their defaults. */
final class StrategyCode {
    private StrategyCode() {}

    static CodeBlock overrides(StreamRules rules) {
        CodeBlock.Builder calls = CodeBlock.builder();
        if (!rules.maxLag().isZero()) {
            calls.add("\n.withMaxLag($L)", duration(rules.maxLag()));
        }
        if (rules.watermarks() != Watermarks.PERIODIC) {
            calls.add("\n.withWatermarks($T.$L)", Watermarks.class, rules.watermarks());
        }
        if (rules.idleness() != null) {
            calls.add("\n.withIdleness($L)", duration(rules.idleness()));
        }
        if (rules.maxAhead() != null) {
            calls.add("\n.withMaxAhead($L)", duration(rules.maxAhead()));
        }
        if (!rules.guarded()) {
            calls.add("\n.withoutOutlierGuard()");
        }
        if (rules.onLate() != OnLate.LOG) {
            calls.add("\n.withOnLate($T.$L)", OnLate.class, rules.onLate());
        }
        if (rules.onInvalid() != OnInvalid.FAIL) {
            calls.add("\n.withOnInvalid($T.$L)", OnInvalid.class, rules.onInvalid());
        }
        return calls.build();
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
