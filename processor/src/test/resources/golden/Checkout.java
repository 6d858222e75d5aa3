package app;

import dev.tidemark.EventTime;
import java.time.Instant;

@EventTime(of = Checkout.Delivery.class, path = "envelope.payload.placedAt", name = "DeliveryTime")
public class Checkout {
    public interface Delivery {
        Envelope<Order> envelope();
    }

    public interface Envelope<T> {
        T getPayload();
    }

    public interface Order {
        Instant getPlacedAt();
    }
}
