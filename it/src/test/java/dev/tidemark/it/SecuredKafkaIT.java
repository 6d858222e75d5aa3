package dev.tidemark.it;

import static dev.tidemark.it.testing.Times.seconds;
import static dev.tidemark.it.testing.Windows.counted;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tidemark.example.testing.Flink;
import dev.tidemark.it.servers.KafkaBroker;
import dev.tidemark.it.testing.RunningJob;
import dev.tidemark.it.testing.Times_QuietEventTime;
import dev.tidemark.it.testing.Windows;
import dev.tidemark.kafka.QuietKafkaSource;
import dev.tidemark.testing.Log;
import java.util.List;
import java.util.Properties;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.parallel.Isolated;

@Tag("cluster")
@Isolated("It captures the log")
@Tag("once")
class SecuredKafkaIT {
    @RegisterExtension
    final Log log = new Log();

    private static RunningJob run(QuietKafkaSource<String> source) throws Exception {
        return new RunningJob(
                Windows.accountFor(Flink.env(1).fromSource(source, Times_QuietEventTime.strategy(), "times")));
    }

    @Test
    void theSourcesOwnPasswordWorksAndAWrongOneHoldsTimeWithoutBeingLogged() throws Exception {
        KafkaBroker kafka = KafkaBroker.shared();
        kafka.createTopic("secured", List.of(seconds(0, 10)));
        Properties wrong = new Properties();
        wrong.put("sasl.jaas.config", KafkaBroker.login("not-the-secret"));

        try (RunningJob refused =
                        run(QuietKafkaSource.of(kafka.securedSource("secured").build(), wrong));
                RunningJob job =
                        run(QuietKafkaSource.of(kafka.securedSource("secured").build()))) {
            job.await("every window", lines -> counted(lines) == 10);
            refused.await(
                    "the refusal",
                    lines -> counted(lines) >= 8 && log.lines().toString().contains("is held"));
            assertThat(counted(refused.lines())).isEqualTo(8);
        }
        assertThat(log.lines())
                .anyMatch(line -> line.contains("Event time is held"))
                .noneMatch(line -> line.contains("not-the-secret"));
    }
}
