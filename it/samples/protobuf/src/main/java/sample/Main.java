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
        Header header = Header.newBuilder()
                .setTakenAt(time)
                .setSentSeconds(1_709_633_731L)
                .setReceivedMillis(1_709_633_732_000L)
                .build();
        Reading reading = Reading.newBuilder().setHeader(header).build();
        Reading emptyHeader =
                Reading.newBuilder().setHeader(Header.getDefaultInstance()).build();

        expect("1709633730123", () -> ReadingEventTime.timestampOf(reading));
        expect("1709633731000", () -> SentTime.timestampOf(reading));
        expect("1709633732000", () -> ReceivedTime.timestampOf(reading));
        expect("1709633730123", () -> Times_BytesEventTime.timestampOf(reading.toByteArray()));
        expect(": header is unset", () -> SentTime.timestampOf(Reading.getDefaultInstance()));
        expect(": header.taken_at is unset", () -> ReadingEventTime.timestampOf(emptyHeader));
        expect(": header.receivedMillis is unset", () -> ReceivedTime.timestampOf(emptyHeader));
        expect("the Timestamp is unset", () -> Times_BytesEventTime.timestampOf(emptyHeader.toByteArray()));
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
