package sample;

import static java.util.concurrent.TimeUnit.SECONDS;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tidemark.EventTime;
import java.time.Instant;
import java.util.Map;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.table.data.RowData;
import org.apache.flink.types.Row;

final class Times {
    private Times() {}

    @EventTime(unit = SECONDS, maxLag = "5s")
    static Long tuple(Tuple2<String, Long> click) {
        return click.f1;
    }

    @EventTime(maxLag = "5s")
    static Instant row(Row row) {
        return row.getFieldAs(1);
    }

    @EventTime(maxLag = "5s")
    static Long rowData(RowData row) {
        return row.isNullAt(1) ? null : row.getLong(1);
    }

    // As text, since asLong() would turn a missing field into 1970.
    @EventTime(unit = SECONDS, maxLag = "5s")
    static String json(JsonNode json) {
        return json.path("ts").asText();
    }

    @EventTime(maxLag = "5s")
    static String map(Map<String, String> fields) {
        return fields.get("time");
    }

    @EventTime(pattern = "yyyy-MM-dd HH:mm:ss", zone = "UTC", maxLag = "5s")
    static String line(String csv) {
        return csv.split(",", 3)[1];
    }
}
