package app;

import dev.tidemark.EventTime;
import dev.tidemark.OnInvalid;
import dev.tidemark.OnLate;
import dev.tidemark.Watermarks;
import java.io.IOException;
import java.time.Instant;

public class Envelope {
    interface Header<T> {
        @EventTime(
                maxLag = "1500ms",
                watermarks = Watermarks.PUNCTUATED,
                idleness = "2 min",
                maxAhead = "1m",
                onLate = OnLate.IGNORE,
                onInvalid = OnInvalid.USE_RECORD_TIMESTAMP)
        Instant sentAt() throws IOException;
    }
}
