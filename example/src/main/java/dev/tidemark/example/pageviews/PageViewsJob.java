package dev.tidemark.example.pageviews;

import dev.tidemark.EventTimeStrategy;
import dev.tidemark.InvalidRecord;
import dev.tidemark.Triage;
import dev.tidemark.example.Count;
import dev.tidemark.example.Environments;
import dev.tidemark.example.Results;
import dev.tidemark.kafka.QuietKafkaSource;
import java.time.Duration;
import java.time.Instant;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.connector.kafka.source.KafkaSource;
import org.apache.flink.connector.kafka.source.KafkaSourceBuilder;
import org.apache.flink.connector.kafka.source.enumerator.initializer.OffsetsInitializer;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.windowing.AllWindowFunction;
import org.apache.flink.streaming.api.windowing.assigners.TumblingEventTimeWindows;
import org.apache.flink.streaming.api.windowing.windows.TimeWindow;
import org.apache.flink.util.Collector;
import org.apache.flink.util.OutputTag;

/** Prints the views of each minute, and a line for each message that is invalid or came too late. */
public final class PageViewsJob {
    private static final OutputTag<PageView> LATE = new OutputTag<>("late", TypeInformation.of(PageView.class));

    private PageViewsJob() {}

    public static void main(String[] args) throws Exception {
        boolean bounded = args.length == 3 && args[2].equals("--bounded");
        if (args.length != 2 && !bounded) {
            System.err.println("Usage: PageViewsJob <bootstrap servers> <topic> [--bounded]");
            System.exit(2);
        }
        StreamExecutionEnvironment env = Environments.clusterOrEmbedded().enableCheckpointing(1000);
        KafkaSource<PageView> source = source(args[0], args[1], bounded);

        EventTimeStrategy<PageView> strategy = PageViewEventTime.strategy()
                .withOverrides(env.getConfiguration().toMap(), "views");

        Triage<PageView> triage = Triage.fromSource(env, QuietKafkaSource.of(source), strategy, "views")
                .uid("views");

        Results.forEach(report(triage.valid(), triage.invalid()), "Page views", System.out::println);
    }

    public static KafkaSource<PageView> source(String servers, String topic, boolean bounded) {
        KafkaSourceBuilder<PageView> source = KafkaSource.<PageView>builder()
                .setBootstrapServers(servers)
                .setTopics(topic)
                .setStartingOffsets(OffsetsInitializer.earliest())
                .setDeserializer(new PageViewDeserializer());
        return (bounded ? source.setBounded(OffsetsInitializer.latest()) : source).build();
    }

    public static DataStream<String> report(DataStream<PageView> valid, DataStream<InvalidRecord<PageView>> invalid) {
        SingleOutputStreamOperator<String> minutes = valid.windowAll(TumblingEventTimeWindows.of(Duration.ofMinutes(1)))
                .sideOutputLateData(LATE)
                .aggregate(new Count<>(), new WithMinute())
                .uid("minutes");
        return minutes.union(
                minutes.getSideOutput(LATE).map(view -> "late " + view.origin()), invalid.map(new DescribeInvalid()));
    }

    /** Not a lambda: a serialized one that names a Tidemark type breaks if the jar relocates Tidemark. */
    private static final class DescribeInvalid implements MapFunction<InvalidRecord<PageView>, String> {
        private static final long serialVersionUID = 1L;

        @Override
        public String map(InvalidRecord<PageView> view) {
            return "invalid " + view.getRecord().origin() + " " + view.getReason();
        }
    }

    private static final class WithMinute implements AllWindowFunction<Long, String, TimeWindow> {
        private static final long serialVersionUID = 1L;

        @Override
        public void apply(TimeWindow window, Iterable<Long> count, Collector<String> out) {
            out.collect(Instant.ofEpochMilli(window.getStart()) + " "
                    + count.iterator().next());
        }
    }
}
