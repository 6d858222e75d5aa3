package dev.tidemark.internal.operator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class StoredWatermarksTest {
    private static final long NONE = Long.MIN_VALUE;

    private static long[] active(long watermark) {
        return StoredWatermarks.entry(watermark, false);
    }

    private static long[] idle(long watermark) {
        return StoredWatermarks.entry(watermark, true);
    }

    @Test
    void theLowestActiveSubtaskCounts() {
        assertThat(StoredWatermarks.combine(List.of(active(30), idle(10), active(20), idle(40))))
                .isEqualTo(20);
        assertThat(StoredWatermarks.combine(List.of(active(30), active(NONE)))).isEqualTo(NONE);
    }

    @Test
    void ifAllWereIdleTheHighestCounts() {
        assertThat(StoredWatermarks.combine(List.of(idle(10), idle(40), idle(NONE))))
                .isEqualTo(40);
    }

    @Test
    void aFreshStartHasNone() {
        assertThat(StoredWatermarks.combine(List.of())).isEqualTo(NONE);
    }

    @Test
    void aLaterFormatIsRefused() {
        assertThatThrownBy(() -> StoredWatermarks.combine(List.of(new long[] {2})))
                .hasMessageContaining("cannot read version 2");
    }
}
