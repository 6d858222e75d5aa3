package dev.tidemark.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class WorkTest {
    @ParameterizedTest
    @EnumSource(Work.class)
    void everyRivalGetsTidemarksResults(Work work) {
        assertThat(work.checkedRivals()).isNotEmpty();
    }
}
