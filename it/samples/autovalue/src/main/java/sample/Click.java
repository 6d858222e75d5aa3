package sample;

import com.google.auto.value.AutoValue;
import dev.tidemark.EventTime;
import java.time.Instant;

@AutoValue
public abstract class Click {
    @EventTime(maxLag = "5s")
    public abstract Instant time();

    public static Click at(Instant time) {
        return new AutoValue_Click(time);
    }
}
