package sample;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.time.Instant;
import java.util.Map;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.table.data.GenericRowData;
import org.apache.flink.types.Row;

/** Fails unless the generated code reads 2024-03-05T10:15:30Z. */
public final class Main {
    private Main() {}

    public static void main(String[] args) throws IOException {
        long millis = 1_709_633_730_000L;
        for (long read : new long[] {
            Times_TupleEventTime.timestampOf(Tuple2.of("a", 1_709_633_730L)),
            Times_RowEventTime.timestampOf(Row.of("a", Instant.ofEpochMilli(millis))),
            Times_RowDataEventTime.timestampOf(GenericRowData.of(1, millis)),
            Times_JsonEventTime.timestampOf(new ObjectMapper().readTree("{\"ts\": 1709633730.0}")),
            Times_MapEventTime.timestampOf(Map.of("time", "2024-03-05T10:15:30Z")),
            Times_LineEventTime.timestampOf("a,2024-03-05 10:15:30,b")
        }) {
            if (read != millis) {
                throw new AssertionError(read);
            }
        }
    }
}
