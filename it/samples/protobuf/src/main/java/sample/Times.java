package sample;

import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.Timestamp;
import dev.tidemark.EventTime;

final class Times {
    private Times() {}

    @EventTime(maxLag = "5s")
    static Timestamp reading(Reading reading) {
        return reading.getTakenAt();
    }

    @EventTime(maxLag = "5s")
    static Timestamp bytes(byte[] message) throws InvalidProtocolBufferException {
        return Reading.parseFrom(message).getTakenAt();
    }
}
