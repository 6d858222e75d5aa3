package release;

import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import org.apache.flink.streaming.api.datastream.DataStream;

/** Prints how many records each job counts, as it was written and as it was ported. They run as one Flink job. */
public final class Comparison {
    private static final Map<String, Long> COUNTED = new ConcurrentHashMap<>();

    private Comparison() {}

    public static void main(String[] args) throws Exception {
        boolean hasAlignment = Boolean.parseBoolean(args[0]);
        Job job = new Job("all");
        add(job, "original", new OriginalJobs().all(hasAlignment));
        add(job, "ported", new PortedJobs().all(hasAlignment));
        new OriginalJobs().addOddities(job);
        new PortedJobs().addOddities(job);
        job.execute();

        new TreeMap<>(COUNTED).forEach((name, count) -> System.out.println(name + ": " + count));
        System.out.println("original unit test: " + new OriginalJobs().unitTest());
        System.out.println("ported unit test: " + new PortedJobs().unitTest());
        System.exit(0);
    }

    private static void add(Job job, String form, Map<String, BiFunction<Job, Script, DataStream<Long>>> jobs) {
        jobs.forEach((name, read) -> {
            Script right = job.script().send(0, 50).pause(500).send(50, 100);
            Script wrong = job.script().send(0, 50).send(7200).pause(500).send(50, 100);
            count(form + " " + name + ", right times", read.apply(job, right));
            count(form + " " + name + ", a wrong time", read.apply(job, wrong));
        });
    }

    private static void count(String name, DataStream<Long> timed) {
        Job.countPerSecond(timed).map(count -> COUNTED.merge(name, count, Long::sum));
    }
}
