package dev.tidemark.example.recipes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.example.hotitems.Traffic;
import dev.tidemark.example.hotitems.UserBehavior;
import dev.tidemark.example.hotitems.UserBehaviorEventTime;
import dev.tidemark.replay.LagReport;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The test in docs/choosing-max-lag.md, which quotes it. */
class ChoosingMaxLagTest {
    @Test
    void theDeclaredLagFitsTheSample(@TempDir Path folder) throws IOException {
        List<UserBehavior> sample = Traffic.withFaults();

        LagReport report = LagReport.of(UserBehaviorEventTime.strategy(), sample);
        assertThat(report.lateShare()).as(report.toString()).isLessThan(0.001);
        report.writeHtml(folder.resolve("lag.html"));

        assertThat(report.suggestedLag(1)).hasSeconds(30);
        assertThat(report.outliers()).isEqualTo(2);
        assertThat(folder.resolve("lag.html")).content(UTF_8).contains("Lag report for UserBehavior.timestamp");
    }
}
