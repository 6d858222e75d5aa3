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

    /** What is written at {@code site} overrides what is written at {@code own}. They differ only under {@code of}. */
    static StreamRules read(Site site, Site own, boolean lagIsTime) throws Rejection {
        Attributes overrides = new Attributes(site);
        Attributes inherited = new Attributes(own);
        String watermarks = StreamAttribute.WATERMARKS.key;
        boolean hasWatermarks =
                (overrides.has(watermarks) ? overrides : inherited).constant(watermarks, Watermarks.class)
                        != Watermarks.NONE;
        Map<StreamAttribute, Call> calls = new EnumMap<>(StreamAttribute.class);
        for (StreamAttribute attribute : StreamAttribute.values()) {
            if (attribute.needsWatermarks() && !hasWatermarks) {
                overrides.forbid("it has no effect without watermarks", attribute.key);
                continue;
            }
            Call call = attribute.read(overrides.has(attribute.key) ? overrides : inherited);
            if (call != null) {
                calls.put(attribute, call);
            }
        }
        OldExtractor extractor =
                calls.containsKey(StreamAttribute.MAX_LAG) ? OldExtractor.BOUNDED : OldExtractor.ASCENDING;
        boolean fits = calls.keySet().stream().allMatch(StreamAttribute::fitsOldExtractors);
        return new StreamRules(List.copyOf(calls.values()), fits ? extractor : OldExtractor.NONE, lagIsTime);
    }
}
