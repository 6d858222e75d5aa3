package dev.tidemark.it;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.tidemark.EventTime;
import dev.tidemark.EventTimeStrategy;
import dev.tidemark.example.testing.Flink;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.apache.flink.api.common.eventtime.TimestampAssigner;
import org.apache.flink.metrics.groups.UnregisteredMetricsGroup;

/** The four real files, read line by line through generated code, with what is known about each. */
enum RealData {
    ACCESS_LOG("access.log", 10_000, 9_448, 59_000, 14_320_064_200_266_000L),
    EARTHQUAKES("earthquakes.csv", 1_707, 1_295, 575_377_336, 2_590_660_358_845_828L),
    TEMPERATURES("machine-temperature.csv", 22_695, 11, 3_300_000, 31_532_909_819_400_000L),
    KAFKA_LOG("kafka-server.log", 706, 10, 14, 1_046_419_501_808_740L);

    private final String file;
    final long rows;
    final long outOfOrder;
    final long furthestBehind;
    final long sumOfMillis;

    RealData(String file, long rows, long outOfOrder, long furthestBehind, long sumOfMillis) {
        this.file = file;
        this.rows = rows;
        this.outOfOrder = outOfOrder;
        this.furthestBehind = furthestBehind;
        this.sumOfMillis = sumOfMillis;
    }

    @EventTime(pattern = "dd/MMM/yyyy:HH:mm:ss Z", maxLag = "10s")
    static String request(String line) {
        return inBrackets(line);
    }

    @EventTime(unit = MILLISECONDS, maxLag = "1h")
    static String earthquake(String line) {
        return line.split(",", -1)[3];
    }

    @EventTime(pattern = "yyyy-MM-dd HH:mm:ss", zone = "UTC")
    static String temperature(String line) {
        return line.split(",", -1)[0];
    }

    @EventTime(pattern = "yyyy-MM-dd HH:mm:ss,SSS", zone = "UTC")
    static String serverLine(String line) {
        return inBrackets(line);
    }

    private static String inBrackets(String line) {
        return line.substring(line.indexOf('[') + 1, line.indexOf(']'));
    }

    EventTimeStrategy<String> strategy() {
        return switch (this) {
            case ACCESS_LOG -> RealData_RequestEventTime.strategy();
            case EARTHQUAKES -> RealData_EarthquakeEventTime.strategy();
            case TEMPERATURES -> RealData_TemperatureEventTime.strategy();
            case KAFKA_LOG -> RealData_ServerLineEventTime.strategy();
        };
    }

    List<String> lines() throws IOException {
        return Files.readAllLines(Flink.data(file)).stream()
                .skip(file.endsWith(".csv") ? 1 : 0)
                .toList();
    }

    long[] times() throws IOException {
        TimestampAssigner<String> assigner = strategy().createTimestampAssigner(UnregisteredMetricsGroup::new);
        return lines().stream()
                .mapToLong(line -> assigner.extractTimestamp(line, TimestampAssigner.NO_TIMESTAMP))
                .toArray();
    }
}
