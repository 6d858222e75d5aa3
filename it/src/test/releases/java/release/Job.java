package release;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.metrics.Counter;
import org.apache.flink.metrics.Gauge;
import org.apache.flink.metrics.Metric;
import org.apache.flink.runtime.jobgraph.JobGraph;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.graph.StreamGraph;
import org.apache.flink.streaming.api.windowing.assigners.TumblingEventTimeWindows;
import org.apache.flink.streaming.api.windowing.assigners.WindowStagger;

/** One job on an embedded Flink, and what it has done. */
final class Job {
    private static final Map<String, Job> BY_NAME = new ConcurrentHashMap<>();

    final StreamExecutionEnvironment env;
    final AtomicLong counted = new AtomicLong();
    final List<String> notes = new CopyOnWriteArrayList<>();
    final Set<String> paused = ConcurrentHashMap.newKeySet();
    final Map<String, Metric> metrics = new ConcurrentHashMap<>();

    private final String name;
    private int sources;

    Job(String name) {
        this.name = name;
        BY_NAME.put(name, this);
        env = StreamExecutionEnvironment.createLocalEnvironment(1);
        env.getConfig().setAutoWatermarkInterval(50);
    }

    static Job named(String name) {
        return BY_NAME.get(name);
    }

    Script script() {
        return new Script(name);
    }

    DataStream<Long> read(Script script, WatermarkStrategy<Long> strategy) {
        // Flink's alignment tells sources apart by their names.
        return env.fromSource(script, strategy, "script " + sources++);
    }

    DataStream<Long> untimed(Script script) {
        return read(script, WatermarkStrategy.noWatermarks());
    }

    void window(DataStream<Long> timed) {
        String job = name;
        countPerSecond(timed).map(count -> named(job).counted.addAndGet(count));
    }

    static DataStream<Long> countPerSecond(DataStream<Long> timed) {
        return timed.map(time -> 1L)
                .returns(Types.LONG)
                .windowAll(new Seconds())
                .reduce(Long::sum);
    }

    void note(String note, DataStream<Long> forEachOf) {
        String job = name;
        forEachOf.map(time -> named(job).notes.add(note));
    }

    private JobGraph graph() {
        StreamGraph graph = env.getStreamGraph();
        graph.setJobName(name);
        return graph.getJobGraph();
    }

    void start() throws Exception {
        Cluster.SHARED.runDetached(graph());
    }

    void execute() throws Exception {
        Cluster.SHARED.executeJobBlocking(graph());
    }

    String run(Consumer<Job> feature) throws Exception {
        try {
            feature.accept(this);
        } catch (UnsupportedOperationException e) {
            return e.getMessage();
        }
        execute();
        Map<String, Object> values = new TreeMap<>();
        metrics.forEach((key, metric) -> {
            if (metric instanceof Counter) {
                values.put(key, ((Counter) metric).getCount());
            } else if (metric instanceof Gauge) {
                values.put(key, ((Gauge<?>) metric).getValue());
            }
        });
        // It depends on the moment at which the job ended.
        values.computeIfPresent("stalledMillis", (key, millis) -> (Long) millis >= 0);
        return "counted " + counted + " " + notes + " " + values;
    }

    /** No factory method of Flink's is in every release. */
    private static final class Seconds extends TumblingEventTimeWindows {
        private static final long serialVersionUID = 1L;

        Seconds() {
            super(1000, 0, WindowStagger.ALIGNED);
        }
    }
}
