package dev.tidemark.processor.read;

import dev.tidemark.Watermarks;
import dev.tidemark.processor.model.StreamRules;
import dev.tidemark.processor.model.StreamRules.Call;
import dev.tidemark.processor.model.StreamRules.OldExtractor;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Reads the attributes that say how watermarks are made. */
final class StreamRulesReader {
    private StreamRulesReader() {}

    /** {@code bounded} is the extractor that the user's Flink has for a lag. */
    static StreamRules read(Attributes attributes, OldExtractor bounded) throws Rejection {
        boolean hasWatermarks =
                attributes.constant(StreamAttribute.WATERMARKS.key, Watermarks.class) != Watermarks.NONE;
        Map<StreamAttribute, Call> calls = new EnumMap<>(StreamAttribute.class);
        for (StreamAttribute attribute : StreamAttribute.values()) {
            if (attribute.needsWatermarks() && !hasWatermarks) {
                attributes.forbid("it has no effect without watermarks", attribute.key);
            }
            Call call = attribute.read(attributes);
            if (call != null) {
                calls.put(attribute, call);
            }
        }
        OldExtractor extractor = calls.containsKey(StreamAttribute.MAX_LAG) ? bounded : OldExtractor.ASCENDING;
        boolean fits = calls.keySet().stream().allMatch(StreamAttribute::fitsOldExtractors);
        return new StreamRules(List.copyOf(calls.values()), fits ? extractor : OldExtractor.NONE);
    }
}
