package sample;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.connector.datagen.source.DataGeneratorSource;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.windowing.assigners.TumblingEventTimeWindows;

/** Windows two minutes of events on an embedded Flink, and fails unless each window ends where it should. */
public final class Main {
    private static final long START = 1_709_632_800L;

    private Main() {}

    public static void main(String[] args) throws Exception {
        Configuration config = new Configuration();
        for (String key : Arrays.asList(
                "rest.bind-address", "jobmanager.bind-host", "taskmanager.bind-host", "taskmanager.host")) {
            config.setString(key, "localhost");
        }
        StreamExecutionEnvironment env = StreamExecutionEnvironment.createLocalEnvironment(1, config);
        DataGeneratorSource<UserBehavior> source =
                new DataGeneratorSource<>(Main::event, 120, TypeInformation.of(UserBehavior.class));

        DataStream<UserBehavior> events = env.fromSource(source, UserBehaviorEventTime.strategy(), "behavior");

        List<Long> lastOfEachMinute = events.windowAll(TumblingEventTimeWindows.of(Duration.ofMinutes(1)))
                .maxBy("timestamp")
                .map(event -> event.timestamp - START)
                .executeAndCollect(10);
        if (!lastOfEachMinute.equals(Arrays.asList(59L, 119L))) {
            throw new AssertionError(lastOfEachMinute);
        }
    }

    private static UserBehavior event(long second) {
        UserBehavior event = new UserBehavior();
        event.timestamp = START + second;
        return event;
    }
}
