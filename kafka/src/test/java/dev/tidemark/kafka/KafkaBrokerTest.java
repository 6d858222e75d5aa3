package dev.tidemark.kafka;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.Map;
import java.util.Properties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class KafkaBrokerTest {
    /** Flink interrupts a task that it cancels. Kafka's real client waits here for a broker that never answers. */
    @Test
    @Timeout(30)
    void anInterruptedCloseStillEndsTheThreadAndItsConnection() throws IOException {
        try (ServerSocket mute = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            Properties settings = new Properties();
            settings.put("bootstrap.servers", "127.0.0.1:" + mute.getLocalPort());
            settings.put("client.id.prefix", "cancelled");
            KafkaBroker broker = new KafkaBroker(settings, 0);
            var answer = broker.statusOf(Map.of(FakeLog.PARTITION, 0L), Duration.ofMinutes(1));

            try (Socket connection = mute.accept()) {
                Thread.currentThread().interrupt();
                broker.close();

                assertThat(Thread.interrupted()).isTrue();
                assertThat(answer).isCompletedExceptionally();
                assertThat(Thread.getAllStackTraces().keySet())
                        .noneMatch(thread -> thread.getName().startsWith("cancelled"));
                connection.setSoTimeout(1000);
                connection.getInputStream().readAllBytes();
            }
        }
    }
}
