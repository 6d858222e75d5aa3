package dev.tidemark.internal.report;

import static dev.tidemark.testing.Times.HOUR;
import static dev.tidemark.testing.Times.MINUTE;
import static dev.tidemark.testing.Times.PAST;
import static dev.tidemark.testing.Times.SECOND;
import static dev.tidemark.testing.Times.lagging;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.testing.Log;
import dev.tidemark.testing.Split;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The advice for a late record must fit its cause. */
class LateAdviceTest {
    @RegisterExtension
    final Log log = new Log();

    private final Split split = Split.of(lagging(10 * SECOND)).startAt(PAST);

    @ParameterizedTest
    @CsvSource({"10001, raise maxLag", "910000, raise maxLag", "910001, more than ordinary disorder"})
    void dependsOnTheDistance(long behind, String advice) {
        split.send(PAST - behind);

        assertThat(log.lines()).singleElement().asString().contains(advice);
    }

    @Test
    void anOfflineDevicesUploadIsNotCalledAWrongTime() {
        split.send(PAST - 9 * HOUR);

        assertThat(log.lines())
                .singleElement()
                .asString()
                .contains("9 h behind", "2013-03-23T10:00:00Z", "after being offline", "clock, zone or unit is wrong")
                .doesNotContain("probably");
    }

    @Test
    void aWrongTimeThatCountedIsNamedForAsLongAsItMakesRecordsLate() {
        split.startAt(PAST + 4 * MINUTE);
        for (int second = 0; second < 240; second++) {
            split.send(PAST + second * SECOND).pass(SECOND);
        }
        split.pass(2 * MINUTE);

        assertThat(log.lines())
                .filteredOn(line -> line.contains(" behind; "))
                .hasSize(5)
                .allSatisfy(line -> assertThat(line)
                        .contains("Time had jumped ahead to 2013-03-23T10:04:00Z")
                        .doesNotContain("raise maxLag"));
    }

    @ParameterizedTest
    @CsvSource({"-10001", "120000", "229000"})
    void aRecordThatDoesNotCarryOnFromBeforeARealGapIsOutOfOrder(long afterStart) {
        split.startAt(PAST + 4 * MINUTE).send(PAST + afterStart);

        assertThat(log.lines()).singleElement().asString().contains("raise maxLag");
    }

    @Test
    void eachCauseHasItsOwnWarning() {
        split.send(PAST - MINUTE, PAST - HOUR, 5);

        assertThat(log.lines()).hasSize(2);
    }
}
