package dev.tidemark.example.hotitems;

import static java.util.stream.Collectors.joining;

import dev.tidemark.InvalidRecord;
import dev.tidemark.Triage;
import dev.tidemark.example.CommandLine;
import dev.tidemark.example.Count;
import dev.tidemark.example.Environments;
import dev.tidemark.example.Results;
import dev.tidemark.replay.LagReport;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.functions.windowing.AllWindowFunction;
import org.apache.flink.streaming.api.functions.windowing.WindowFunction;
import org.apache.flink.streaming.api.windowing.assigners.TumblingEventTimeWindows;
import org.apache.flink.streaming.api.windowing.windows.TimeWindow;
import org.apache.flink.util.Collector;

/** Prints the three most viewed items of each minute, and then the lag report for its input. */
public final class HotItemsJob {
    private static final int TOP = 3;

    /** How often an item was viewed in one window. */
    public record ItemViews(long itemId, long views) {}

    private HotItemsJob() {}

    public static void main(String[] args) throws Exception {
        CommandLine command = CommandLine.parse(args, 0, "HotItemsJob");
        List<UserBehavior> traffic = Traffic.withFaults();

        Triage<UserBehavior> events =
                Triage.of(Environments.clusterOrEmbedded().fromData(traffic), UserBehaviorEventTime.strategy());
        DataStream<String> setAside = events.invalid().map(new DescribeInvalid());
        List<String> lines = Results.collect(topItems(events.valid()).union(setAside), "Hot items");

        System.out.println("minute                views  top items (views)");
        lines.stream().sorted().forEach(System.out::println);

        LagReport report = LagReport.of(UserBehaviorEventTime.strategy(), traffic);
        System.out.println();
        System.out.println(report);
        if (command.report().isPresent()) {
            report.writeHtml(command.report().get());
        }
    }

    static DataStream<String> topItems(DataStream<UserBehavior> events) {
        TumblingEventTimeWindows minutes = TumblingEventTimeWindows.of(Duration.ofMinutes(1));
        return events.keyBy(event -> event.itemId)
                .window(minutes)
                .aggregate(new Count<>(), new WithItem())
                .windowAll(minutes)
                .apply(new Ranking());
    }

    /** Not a lambda: a serialized one that names a Tidemark type breaks if the jar relocates Tidemark. */
    private static final class DescribeInvalid implements MapFunction<InvalidRecord<UserBehavior>, String> {
        private static final long serialVersionUID = 1L;

        @Override
        public String map(InvalidRecord<UserBehavior> invalid) {
            return "Set aside: a view of item " + invalid.getRecord().itemId + ", whose time is invalid.";
        }
    }

    private static final class WithItem implements WindowFunction<Long, ItemViews, Long, TimeWindow> {
        private static final long serialVersionUID = 1L;

        @Override
        public void apply(Long itemId, TimeWindow window, Iterable<Long> count, Collector<ItemViews> out) {
            out.collect(new ItemViews(itemId, count.iterator().next()));
        }
    }

    private static final class Ranking implements AllWindowFunction<ItemViews, String, TimeWindow> {
        private static final long serialVersionUID = 1L;

        @Override
        public void apply(TimeWindow window, Iterable<ItemViews> counts, Collector<String> out) {
            List<ItemViews> items = new ArrayList<>();
            counts.forEach(items::add);
            String top = items.stream()
                    .sorted(Comparator.comparingLong(ItemViews::views)
                            .reversed()
                            .thenComparingLong(ItemViews::itemId))
                    .limit(TOP)
                    .map(item -> item.itemId() + " (" + item.views() + ")")
                    .collect(joining("  "));
            long views = items.stream().mapToLong(ItemViews::views).sum();
            out.collect(String.format(Locale.ROOT, "%s %6d  %s", Instant.ofEpochMilli(window.getStart()), views, top));
        }
    }
}
