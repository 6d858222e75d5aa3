package sample;

import dev.tidemark.EventTime;
import org.apache.avro.generic.GenericRecord;

@EventTime(of = Payment.class, path = "receipt.paid_at", maxLag = "5s", name = "PaidTime")
final class Times {
    private Times() {}

    @EventTime(maxLag = "5s")
    static Long generic(GenericRecord record) {
        return (Long) record.get("bookedAt");
    }
}
