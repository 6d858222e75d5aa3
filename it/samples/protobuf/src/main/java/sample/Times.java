package sample;

import static java.util.concurrent.TimeUnit.SECONDS;

import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.Timestamp;
import dev.tidemark.EventTime;

@EventTime(of = Reading.class, path = "header.taken_at", maxLag = "5s")
@EventTime(of = Reading.class, path = "header.sentSeconds", unit = SECONDS, name = "SentTime")
@EventTime(of = Reading.class, path = "header.receivedMillis", name = "ReceivedTime")
final class Times {
    private Times() {}

    @EventTime(maxLag = "5s")
    static Timestamp bytes(byte[] message) throws InvalidProtocolBufferException {
        return Reading.parseFrom(message).getHeader().getTakenAt();
    }
}
