package release;

import dev.tidemark.EventTimeStrategy;
import java.time.Duration;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;

/** Idleness and alignment together, under Tidemark's strategy and Flink's. One split starts 55 s ahead of a busy one. */
public final class AlignedIdleness {
    private static final Duration LAG = Duration.ofSeconds(1);
    private static final Duration TEN_SECONDS = Duration.ofSeconds(10);

    private AlignedIdleness() {}

    public static void main(String[] args) throws Exception {
        ExecutorService threads = Executors.newCachedThreadPool();
        try {
            Future<String> tidemark = threads.submit(() ->
                    run("Tidemark", EventTimeStrategy.<Long>of(Long::longValue).withMaxLag(LAG)));
            Future<String> flink = threads.submit(() -> run(
                    "Flink",
                    WatermarkStrategy.<Long>forBoundedOutOfOrderness(LAG)
                            .withTimestampAssigner((time, stamp) -> time)));
            System.out.println(tidemark.get());
            System.out.println(flink.get());
        } finally {
            threads.shutdownNow();
        }
        System.exit(0);
    }

    private static String run(String name, WatermarkStrategy<Long> strategy) throws Exception {
        Job job = new Job(name);
        Script script = job.script().sendTo("busy", 0).sendTo("ahead", 55_000);
        for (int i = 1; i < 550; i++) {
            script.sendTo("busy", i * 100L).pause(i < 270 ? 100 : 0);
        }
        for (int i = 1; i <= 40; i++) {
            script.sendTo("ahead", 55_000 + i);
        }
        WatermarkStrategy<Long> aligned = strategy.withIdleness(TEN_SECONDS).withWatermarkAlignment("all", TEN_SECONDS);
        job.run(running -> running.window(running.read(script, aligned)));
        return name + ": counted " + job.counted;
    }
}
