package dev.tidemark.internal.watermark;

import static dev.tidemark.testing.Times.HOUR;
import static dev.tidemark.testing.Times.MINUTE;
import static dev.tidemark.testing.Times.NONE;
import static dev.tidemark.testing.Times.NOW;
import static dev.tidemark.testing.Times.PAST;
import static dev.tidemark.testing.Times.SECOND;
import static dev.tidemark.testing.Times.flinks;
import static dev.tidemark.testing.Times.lagging;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.tidemark.testing.Split;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.function.IntToLongFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Ordinary faults, each beside Flink's own generator. Records are 100 ms apart and up to 8 s out of order. */
class WrongTimesTest {
    private static final int RECORDS = 200_000;
    private static final long LAG = 10 * SECOND;

    private static long tenThousandASecond(int record) {
        return record % 10 == 9 ? 1 : 0;
    }

    /** @param pause how long the job waits after each record */
    record Fault(String name, IntPredicate isWrong, long ahead, IntToLongFunction pause, long start, boolean stamped) {
        Fault(String name, IntPredicate isWrong, long ahead) {
            this(name, isWrong, ahead, WrongTimesTest::tenThousandASecond, PAST, false);
        }

        Fault paced(IntToLongFunction otherPause, long otherStart) {
            return new Fault(name, isWrong, ahead, otherPause, otherStart, stamped);
        }

        Fault withStamps() {
            return new Fault(name, isWrong, ahead, pause, start, true);
        }

        @Override
        public String toString() {
            return name;
        }
    }

    private static IntPredicate random(double share) {
        Random random = new Random(1);
        return i -> random.nextDouble() < share;
    }

    private static IntPredicate run(int length) {
        return i -> i >= 50_000 && i < 50_000 + length;
    }

    static Stream<Fault> faults() {
        return Stream.of(
                new Fault("the first, +2 h", i -> i == 0, 2 * HOUR),
                new Fault("the first 50, +8 h", i -> i < 50, 8 * HOUR),
                new Fault("every tenth, +4 min", i -> i % 10 == 9, 4 * MINUTE),
                new Fault("the same, live", i -> i % 10 == 9, 4 * MINUTE).paced(i -> 100, NOW),
                new Fault("the same, live but 30 s in transit", i -> i % 10 == 9, 4 * MINUTE)
                        .paced(i -> 100, NOW - 30 * SECOND),
                new Fault("the same, old data at real speed", i -> i % 10 == 9, 4 * MINUTE).paced(i -> 100, PAST),
                new Fault("every tenth, +1 min", i -> i % 10 == 9, MINUTE),
                new Fault("every other, +8 h", i -> i % 2 == 1, 8 * HOUR),
                new Fault("19 in a row, +8 h", run(19), 8 * HOUR),
                new Fault("500 in a row, +8 h", run(500), 8 * HOUR),
                new Fault("50 of each 500, +8 h", i -> i % 500 >= 450, 8 * HOUR),
                new Fault("a random 10%, +8 h", random(0.1), 8 * HOUR),
                new Fault("a random 30%, +8 h", random(0.3), 8 * HOUR),
                new Fault("the 10%, in batches of 500 that are 3 s apart", random(0.1), 8 * HOUR)
                        .paced(i -> i % 500 == 499 ? 3 * SECOND : tenThousandASecond(i), PAST),
                new Fault("one +2 h, then 5 s of silence", run(1), 2 * HOUR)
                        .paced(i -> i == 50_000 ? 5 * SECOND : tenThousandASecond(i), PAST),
                new Fault("with source timestamps, 40,000 in a row", run(40_000), 8 * HOUR).withStamps(),
                new Fault("with source timestamps, a random 80%", random(0.8), 8 * HOUR).withStamps());
    }

    @ParameterizedTest
    @MethodSource("faults")
    void costNoOtherRecord(Fault fault) {
        Split ours = Split.of(lagging(LAG));
        Split flink = Split.of(flinks(LAG));
        Random disorder = new Random(2);
        long rightTime = NONE;
        for (int i = 0; i < RECORDS; i++) {
            long stored = fault.start() + i * 100L;
            rightTime = stored - disorder.nextLong(8 * SECOND);
            long time = rightTime + (fault.isWrong().test(i) ? fault.ahead() : 0);
            for (Split split : List.of(ours, flink)) {
                split.sendStamped(time, fault.stamped() ? stored : NONE)
                        .pass(fault.pause().applyAsLong(i));
            }
        }

        assertThat(flink.late()).hasSizeGreaterThan(RECORDS / 6);
        assertThat(ours.late()).isEmpty();
        assertThat(ours.watermark()).as("kept moving").isGreaterThan(rightTime - 5 * MINUTE);
    }

    @Test
    void everyTenthLineOfARealLogCostsNoOther() throws IOException {
        String data = System.getProperty("tidemark.data", "");
        assumeTrue(!data.isEmpty(), "needs -Dtidemark.data");
        DateTimeFormatter format = DateTimeFormatter.ofPattern("dd/MMM/yyyy:HH:mm:ss Z", Locale.ENGLISH);
        Split ours = Split.of(lagging(MINUTE));
        Split flink = Split.of(flinks(MINUTE));
        int count = 0;
        for (String line : Files.readAllLines(Path.of(data, "access.log"))) {
            String text = line.substring(line.indexOf('[') + 1, line.indexOf(']'));
            long time = OffsetDateTime.parse(text, format).toEpochSecond() * SECOND;
            time += ++count % 10 == 0 ? 4 * MINUTE : 0;
            ours.send(time).pass(5);
            flink.send(time).pass(5);
        }

        assertThat(flink.late()).hasSizeGreaterThan(7000);
        assertThat(ours.late()).isEmpty();
        assertThat(ours.watermark()).isGreaterThan(flink.watermark() - 5 * HOUR);
    }
}
