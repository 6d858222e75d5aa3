package sample;

import dev.tidemark.EventTime;
import lombok.Builder;
import lombok.Value;

@Value
@Builder
public class Order {
    String id;

    @EventTime(pattern = "yyyy-MM-dd HH:mm:ss", zone = "Asia/Shanghai", maxLag = "5s")
    String createdAt;
}
