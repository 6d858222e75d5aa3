package sample;

import com.google.protobuf.Timestamp;
import dev.tidemark.InvalidEventTimeException;
import java.util.function.LongSupplier;

/** Fails unless the generated code reads a set time, and refuses an unset one and a broken message. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        Timestamp time = Timestamp.newBuilder()
                .setSeconds(1_709_633_730L)
                .setNanos(123_999_999)
                .build();
        Reading reading = Reading.newBuilder().setTakenAt(time).build();

        expect("1709633730123", () -> Times_ReadingEventTime.timestampOf(reading));
        expect("1709633730123", () -> Times_BytesEventTime.timestampOf(reading.toByteArray()));
        expect("is unset", () -> Times_ReadingEventTime.timestampOf(Reading.getDefaultInstance()));
        expect("InvalidProtocolBufferException", () -> Times_BytesEventTime.timestampOf(new byte[] {-1}));
    }

    private static void expect(String expected, LongSupplier time) {
        String outcome;
        try {
            outcome = Long.toString(time.getAsLong());
        } catch (InvalidEventTimeException e) {
            outcome = e.getMessage();
        }
        if (!outcome.contains(expected)) {
            throw new AssertionError(outcome);
        }
    }
}
