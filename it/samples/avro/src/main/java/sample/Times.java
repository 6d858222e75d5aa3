package sample;

import dev.tidemark.EventTime;
import java.time.Instant;
import org.apache.avro.generic.GenericRecord;

final class Times {
    private Times() {}

    @EventTime(maxLag = "5s")
    static Instant paid(Payment payment) {
        return payment.getPaidAt();
    }

    @EventTime(maxLag = "5s")
    static Long generic(GenericRecord record) {
        return (Long) record.get("bookedAt");
    }
}
