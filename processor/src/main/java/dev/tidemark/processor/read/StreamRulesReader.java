package dev.tidemark.processor.read;

import dev.tidemark.OnInvalid;
import dev.tidemark.OnLate;
import dev.tidemark.Watermarks;
import dev.tidemark.processor.model.StreamRules;
import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads the attributes that say how watermarks are made. */
final class StreamRulesReader {
    private StreamRulesReader() {}

    static StreamRules read(Attributes attributes) throws Rejection {
        Watermarks watermarks = attributes.constant("watermarks", Watermarks.PERIODIC);
        if (watermarks == Watermarks.NONE) {
            attributes.forbid("it has no effect without watermarks", "maxLag", "idleness", "maxAhead", "onLate");
        }
        String maxAhead = attributes.text("maxAhead");
        boolean guarded = maxAhead == null || !maxAhead.strip().equalsIgnoreCase("off");
        return new StreamRules(
                Objects.requireNonNullElse(duration(attributes, "maxLag"), Duration.ZERO),
                watermarks,
                positive(attributes, "idleness", "leave it out for none"),
                guarded,
                guarded ? positive(attributes, "maxAhead", "write \"off\" for no guard") : null,
                attributes.constant("onLate", OnLate.LOG),
                attributes.constant("onInvalid", OnInvalid.FAIL));
    }

    private static @Nullable Duration positive(Attributes attributes, String name, String instead) throws Rejection {
        Duration duration = duration(attributes, name);
        if (duration != null && duration.isZero()) {
            throw attributes.reject(name, Problem.DURATION_RANGE, name, "it must be positive; " + instead);
        }
        return duration;
    }

    private static @Nullable Duration duration(Attributes attributes, String name) throws Rejection {
        String text = attributes.text(name);
        if (text == null) {
            return null;
        }
        try {
            return Durations.parse(text);
        } catch (Durations.Refused e) {
            throw attributes.reject(name, e.problem(), Attributes.show(name, text), e.detail());
        }
    }
}
