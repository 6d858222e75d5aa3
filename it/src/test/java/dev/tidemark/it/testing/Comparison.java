package dev.tidemark.it.testing;

import dev.tidemark.example.testing.Flink;
import java.util.List;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** One job with two pipelines that follow the same script: one with Tidemark's strategy, and one with Flink's own. */
public final class Comparison {

    public final Progress tidemark = new Progress();
    public final Progress flink = new Progress();

    private UnaryOperator<WatermarkStrategy<Tick>> options = UnaryOperator.identity();
    private boolean isAfterSource;

    /** Flink's default intervals, which the other tests shorten. Later releases have alignment that waits longer. */
    public static StreamExecutionEnvironment env(int parallelism) {
        return Flink.env(
                parallelism,
                "pipeline.auto-watermark-interval",
                "200 ms",
                "execution.buffer-timeout.interval",
                "100 ms",
                "pipeline.watermark-alignment.buffer-size",
                "0");
    }

    /** It is applied to each strategy in turn. */
    public Comparison with(UnaryOperator<WatermarkStrategy<Tick>> moreOptions) {
        options = moreOptions;
        return this;
    }

    /** Uses {@code assignTimestampsAndWatermarks}. */
    public Comparison afterSource() {
        isAfterSource = true;
        return this;
    }

    /** Runs the job to its end, and prints what was seen. A script that waits in vain fails the job. */
    public Comparison run(String name, BiConsumer<Script, Progress> steps) throws Exception {
        StreamExecutionEnvironment env = env(1);
        addPipeline(env, TickEventTime.strategy(), tidemark, steps);
        addPipeline(env, Tick.FLINKS, flink, steps);
        env.execute(name);
        print(name);
        return this;
    }

    private void addPipeline(
            StreamExecutionEnvironment env,
            WatermarkStrategy<Tick> plain,
            Progress progress,
            BiConsumer<Script, Progress> steps) {
        Script script = new Script();
        steps.accept(script, progress);
        WatermarkStrategy<Tick> strategy = new TickCounter(options.apply(plain), script.id());
        // Flink's alignment tells sources apart by their names.
        DataStream<Tick> read = env.fromSource(
                new ScriptedSource(script.id()),
                isAfterSource ? WatermarkStrategy.noWatermarks() : strategy,
                UUID.randomUUID().toString());
        progress.watch(isAfterSource ? read.assignTimestampsAndWatermarks(strategy) : read);
    }

    public List<Progress> both() {
        return List.of(tidemark, flink);
    }

    public boolean bothHaveRead(long records) {
        return both().stream().allMatch(progress -> progress.records() >= records);
    }

    public boolean bothHaveReached(long watermark) {
        return both().stream().allMatch(progress -> progress.watermark() >= watermark);
    }

    public void print(String name) {
        System.out.printf("%s%n  Tidemark: %s%n  Flink:    %s%n", name, tidemark, flink);
    }
}
