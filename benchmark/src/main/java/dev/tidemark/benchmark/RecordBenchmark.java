package dev.tidemark.benchmark;

import java.util.function.LongSupplier;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The cost per record of one contender, which has its JVM to itself. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class RecordBenchmark {
    @Param
    public Work work;

    @Param(Contenders.TIDEMARK)
    public String contender;

    private LongSupplier pass;

    @Setup
    public void prepare() {
        pass = work.contender(contender);
        // Compacts the inputs, so that their layout in memory is the same for every contender.
        System.gc();
    }

    @Benchmark
    public long perRecord() {
        return pass.getAsLong();
    }
}
