package release;

import dev.tidemark.EventTimeStrategy;
import org.apache.flink.api.java.utils.ParameterTool;

/** Counts a record for each of 60 seconds, and one more that is 19 s out of order. Flink 2 has moved {@code ParameterTool}. */
public final class FromParameters {
    public static void main(String[] args) throws Exception {
        EventTimeStrategy<Long> strategy = EventTimeStrategy.<Long>of(Long::longValue)
                .withOverrides(ParameterTool.fromArgs(args).toMap(), "orders");

        System.out.println(new Job("orders")
                .run(job -> job.window(job.read(
                        job.script()
                                .start(0)
                                .send(1, 60)
                                .awaitCounted(20)
                                .pause(500)
                                .send(40),
                        strategy))));
        System.exit(0);
    }
}
