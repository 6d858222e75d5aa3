package dev.tidemark.replay.tester;

import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeutils.TypeSerializer;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.operators.AbstractStreamOperator;
import org.apache.flink.streaming.api.operators.OneInputStreamOperator;
import org.apache.flink.streaming.api.watermark.Watermark;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;

/** Adds a script to a job, as a stream of parallelism 1. */
public final class Playback {
    private Playback() {}

    public static <T> DataStream<T> of(
            Script<T> script, Simulation simulation, StreamExecutionEnvironment env, TypeInformation<T> type) {
        int phases = simulation.hasSeveralInputs() ? simulation.phases.last() + 1 : 0;
        if (phases > 0) {
            checkpointAtOnce(env);
        }
        return env.fromSource(
                        new ScriptSource<>(script, serializerOf(type, env), phases),
                        WatermarkStrategy.noWatermarks(),
                        "EventTimeTester",
                        type)
                .setParallelism(1);
    }

    private static void checkpointAtOnce(StreamExecutionEnvironment env) {
        Configuration config = new Configuration();
        config.setString("execution.checkpointing.interval", "10 ms");
        config.setString("execution.checkpointing.min-pause", "0 ms");
        config.setString("execution.checkpointing.mode", "EXACTLY_ONCE");
        // With checkpoints, Flink would restart a failing job without end. Before 1.17, the key has no suffix.
        config.setString("restart-strategy", "none");
        config.setString("restart-strategy.type", "none");
        env.configure(config, Playback.class.getClassLoader());
        env.getCheckpointConfig().enableUnalignedCheckpoints(false);
    }

    @SuppressWarnings("deprecation") // It is the only one before Flink 1.19.
    private static <T> TypeSerializer<T> serializerOf(TypeInformation<T> type, StreamExecutionEnvironment env) {
        try {
            return type.createSerializer(env.getConfig().getSerializerConfig());
        } catch (NoSuchMethodError e) {
            return type.createSerializer(env.getConfig());
        }
    }

    public static <T> DataStream<T> withoutFinalWatermark(DataStream<T> stream) {
        return stream.transform("No final watermark", stream.getType(), new NoFinalWatermark<>())
                .setParallelism(1);
    }

    private static final class NoFinalWatermark<T> extends AbstractStreamOperator<T>
            implements OneInputStreamOperator<T, T> {
        private static final long serialVersionUID = 1L;

        @Override
        public void processElement(StreamRecord<T> record) {
            output.collect(record);
        }

        @Override
        public void processWatermark(Watermark watermark) throws Exception {
            if (!watermark.equals(Watermark.MAX_WATERMARK)) {
                super.processWatermark(watermark);
            }
        }
    }
}
