package dev.tidemark.internal.report;

import static dev.tidemark.testing.Times.DAY;
import static dev.tidemark.testing.Times.HOUR;
import static dev.tidemark.testing.Times.MINUTE;
import static dev.tidemark.testing.Times.NOW;
import static dev.tidemark.testing.Times.SECOND;
import static dev.tidemark.testing.Times.lagging;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tidemark.OnLate;
import dev.tidemark.testing.Log;
import dev.tidemark.testing.Split;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OriginsTest {
    static final long T = NOW - DAY;
    private static final int DEVICES = 100_000;

    @RegisterExtension
    final Log log = new Log();

    /** Each device sends five records. One in a hundred records is late, so the culprit's are not the most. */
    @ParameterizedTest
    @ValueSource(longs = {-2 * HOUR, -10 * MINUTE, 10 * MINUTE, 2 * HOUR, 400 * DAY})
    void amongAHundredThousandDevicesTheWrongClockIsNamedFirst(long error) {
        // A record is its own time, which also has to name its sender.
        Split split = Split.of(lagging(2 * SECOND).withOrigin(time -> time % MINUTE == 0 ? "culprit" : time))
                .startAt(T);
        Random random = new Random(1);
        for (int i = 1; i <= 5 * DEVICES; i++) {
            long time = T + i / 10 + 1;
            if (i % DEVICES == 1) {
                split.send(T + error);
            }
            split.send(random.nextInt(100) == 0 && time > T + 9000 ? time - 3000 - random.nextInt(3000) : time);
            split.pass(i % 10 == 0 ? 1 : 0);
        }
        split.pass(2 * MINUTE);

        assertThat(log.lines())
                .filteredOn(line -> line.contains("culprit"))
                .isNotEmpty()
                .allMatch(line -> line.contains("The worst origins: \"culprit\""))
                .last()
                .asString()
                .matches(".*\"culprit\" \\((at least )?[45] records, up to .*");
    }

    @Test
    void theSummaryHasAFixedSize() {
        Origins origins = new Origins();
        for (int i = 0; i < DEVICES; i++) {
            origins.add(i % 100 == 7 ? "frequent" : "device" + i, 0, 1);
        }

        assertThat(origins.worst(DEVICES)).hasSizeLessThanOrEqualTo(256);
        assertThat(origins.worst(1).get(0).origin).isEqualTo("frequent");
    }

    @Test
    void onlyLateOutlyingAndInvalidRecordsAreAsked() {
        List<Long> asked = new ArrayList<>();
        Split split = Split.of(lagging(10 * SECOND).withOrigin(asked::add)).startAt(T);

        split.send(T - SECOND, T + HOUR, T + 1, T - MINUTE, NOW + DAY);
        split.burst(T + 2 * HOUR, 100).pass(MINUTE);
        assertThatThrownBy(() -> split.sendStamped(T / 1000, T)).hasMessageContaining("It came from \"true\".");

        assertThat(asked).containsExactly(T + HOUR, T - MINUTE, NOW + DAY, T / 1000);
    }

    @Test
    void whatTheFunctionThrowsNeverFailsTheJob() {
        Split.of(lagging(0).withOrigin(time -> List.of().get(0))).startAt(T).send(T - 1);

        assertThat(log.lines()).singleElement().asString().contains("withOrigin threw");
    }

    @Test
    void anOriginIsEscapedAndCut() {
        Split split = Split.of(lagging(0).withOnLate(OnLate.FAIL).withOrigin(time -> "a\n%s" + "x".repeat(1000)));

        assertThatThrownBy(() -> split.startAt(T).send(T - 1))
                .hasMessageEndingWith("It came from \"a\\n%s" + "x".repeat(60) + "\"....");
    }
}
