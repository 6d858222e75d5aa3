package release;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.tidemark.CheckpointedWatermarks;
import dev.tidemark.ControlStream;
import dev.tidemark.EventTime;
import dev.tidemark.EventTimeStrategy;
import dev.tidemark.InvalidRecord;
import dev.tidemark.Triage;
import dev.tidemark.Watermarks;
import dev.tidemark.replay.EventTimeTester;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.functions.co.CoFlatMapFunction;
import org.apache.flink.util.Collector;

/** Java 8 that compiles against every Flink release. It runs a windowed job for each feature, and prints a line. */
@SuppressWarnings("deprecation") // Flink 1.x deprecates the overload that takes an extractor.
public final class Main {
    private static final long HOUR = 3600;

    @EventTime(unit = MILLISECONDS, maxLag = "1s")
    static Long bounded(Long time) {
        return time;
    }

    @EventTime
    static Long ascending(Long time) {
        return time;
    }

    private static EventTimeStrategy<Long> strategy() {
        return Main_BoundedEventTime.strategy();
    }

    public static void main(String[] args) throws Exception {
        Map<String, Consumer<Job>> features = new LinkedHashMap<>();
        features.put("fromSource", job -> job.window(job.read(withFaults(job), strategy())));
        features.put(
                "afterSource",
                job -> job.window(job.untimed(withFaults(job)).assignTimestampsAndWatermarks(strategy())));
        features.put(
                "boundedExtractor",
                job -> job.window(
                        job.untimed(inOrder(job)).assignTimestampsAndWatermarks(Main_BoundedEventTime.extractor())));
        features.put(
                "ascendingExtractor",
                job -> job.window(
                        job.untimed(inOrder(job)).assignTimestampsAndWatermarks(Main_AscendingEventTime.extractor())));
        features.put("triage", Main::triage);
        features.put("controlStream", Main::controlStream);
        features.put("checkpointedWatermarks", Main::checkpointedWatermarks);
        features.put("idleness", Main::idleness);
        features.put("advanceWhenQuiet", Main::advanceWhenQuiet);
        features.put("tester", Main::tester);
        features.put("alignment", Main::alignment);

        ExecutorService threads = Executors.newCachedThreadPool();
        Map<String, Future<String>> results = new LinkedHashMap<>();
        features.forEach((name, feature) -> results.put(name, threads.submit(() -> new Job(name).run(feature))));
        try {
            for (Map.Entry<String, Future<String>> result : results.entrySet()) {
                System.out.println(result.getKey() + ": " + result.getValue().get());
            }
        } finally {
            threads.shutdownNow();
        }
        System.exit(0);
    }

    private static Script inOrder(Job job) {
        return job.script().start(0).send(1, 50).awaitCounted(45);
    }

    /** One record is two hours ahead, and one comes after its window has fired. */
    private static Script withFaults(Job job) {
        return job.script()
                .start(0)
                .send(1, 50)
                .send(2 * HOUR)
                .pause(300)
                .send(50, 100)
                .awaitCounted(95)
                .send(10);
    }

    private static void triage(Job job) {
        long inTheYear2099 = 75 * 8760 * HOUR;
        Script script = job.script().start(0).sendMillis(Long.MAX_VALUE).send(inTheYear2099);
        Triage<Long> triage = Triage.fromSource(job.env, script.send(1, 50).awaitCounted(45), strategy(), "script");
        job.window(triage.valid());
        job.note("invalid", triage.invalid().map(InvalidRecord::getRecord));
    }

    /** The rules end at once, and the data goes idle and comes back. */
    private static void controlStream(Job job) {
        Script data = job.script()
                .start(0)
                .send(1, 50)
                .awaitCounted(45)
                .pause(3500)
                .send(50, 100)
                .awaitCounted(95);
        job.window(job.read(data, strategy().withIdleness(Duration.ofSeconds(2)))
                .connect(ControlStream.of(job.read(job.script().send(0), WatermarkStrategy.noWatermarks())))
                .flatMap(new KeepFirstInput()));
    }

    private static void checkpointedWatermarks(Job job) {
        job.env.enableCheckpointing(500);
        DataStream<Long> timed = CheckpointedWatermarks.of(job.read(inOrder(job), strategy()));
        job.window(CheckpointedWatermarks.of(timed.keyBy(time -> time % 2, Types.LONG), "keyed"));
    }

    /** One split stays empty. The other goes idle too, and then comes back with a jump. */
    private static void idleness(Job job) {
        Script script = job.script().openEmptySplit();
        for (int second = 0; second < 40; second++) {
            script.send(second).pause(100);
        }
        script.awaitCounted(35).pause(3000);
        for (int second = 0; second < 30; second++) {
            script.send(HOUR + second).pause(100);
        }
        job.window(job.read(script.awaitCounted(65), strategy().withIdleness(Duration.ofSeconds(2))));
    }

    /** Where time moves in the pause, the record after it is late. Where Flink cannot be trusted, time holds. */
    private static void advanceWhenQuiet(Job job) {
        Script script = job.script().send(0).pause(5000).send(0);
        job.window(job.read(script, strategy().withAdvanceWhenQuiet(Duration.ofSeconds(1))));
    }

    /** The script of {@link #advanceWhenQuiet} in a tester, so it must count what that job does. */
    private static void tester(Job job) {
        EventTimeTester<Long> tester =
                EventTimeTester.of(strategy().withAdvanceWhenQuiet(Duration.ofSeconds(1)), Instant.now());
        EventTimeTester<Long> rules = tester.anotherInput(strategy().withWatermarks(Watermarks.PUNCTUATED));
        rules.send(0, Script.START + 1000 * HOUR);
        tester.send(0, Script.START).advance(Duration.ofSeconds(5)).send(0, Script.START);
        job.window(tester.replay(job.env, Types.LONG)
                .connect(rules.replaySoFar(job.env, Types.LONG))
                .flatMap(new KeepFirstInput()));
    }

    /** The source that is an hour ahead must not be read again until the other has caught up. */
    private static void alignment(Job job) {
        EventTimeStrategy<Long> aligned =
                strategy().withWatermarkAlignment("all", Duration.ofMinutes(1), Duration.ofMillis(100));
        Script behind =
                job.script().start(0).pause(5000).note("caughtUp").send(HOUR).pause(3000);
        Script ahead = job.script().start(HOUR).pause(3000).note("resumed").send(HOUR + 1);
        job.window(job.read(behind, aligned).union(job.read(ahead, aligned)));
    }

    private static final class KeepFirstInput implements CoFlatMapFunction<Long, Long, Long> {
        private static final long serialVersionUID = 1L;

        @Override
        public void flatMap1(Long data, Collector<Long> out) {
            out.collect(data);
        }

        @Override
        public void flatMap2(Long rule, Collector<Long> out) {}
    }
}
