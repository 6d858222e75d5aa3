package sample;

import dev.tidemark.InvalidEventTimeException;
import java.time.Instant;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericRecord;

/** Fails unless the generated code reads 2024-03-05T10:15:30Z, and refuses a payment with no receipt. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        Payment payment = new Payment(new Receipt(Instant.parse("2024-03-05T10:15:30Z")), 1_709_633_730_000L);
        GenericRecord generic = new GenericData.Record(Payment.getClassSchema());
        generic.put("bookedAt", 1_709_633_730_000L);
        for (long millis : new long[] {
            PaidTime.timestampOf(payment),
            Times_GenericEventTime.timestampOf(generic),
            PaymentEventTime.timestampOf(payment)
        }) {
            if (millis != 1_709_633_730_000L) {
                throw new AssertionError(millis);
            }
        }
        try {
            throw new AssertionError(PaidTime.timestampOf(new Payment(null, 0L)));
        } catch (InvalidEventTimeException e) {
            if (!e.getMessage().contains(": receipt is null")) {
                throw e;
            }
        }
    }
}
