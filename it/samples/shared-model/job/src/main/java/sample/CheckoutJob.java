package sample;

import dev.tidemark.EventTime;
import java.time.Instant;
import model.Order;
import model.Payment;

/** Fails unless the generated code reads 2024-03-05T10:15:30Z. */
@EventTime(of = Order.class)
@EventTime(of = Payment.class, path = "paidAt", maxLag = "5s")
public final class CheckoutJob {
    private CheckoutJob() {}

    public static void main(String[] args) {
        long placed = OrderEventTime.timestampOf(new Order("o-1", 1_709_633_730L));
        long paid = PaymentEventTime.timestampOf(new Payment("o-1", Instant.parse("2024-03-05T10:15:30Z")));
        if (placed != 1_709_633_730_000L || paid != placed) {
            throw new AssertionError(placed + " and " + paid);
        }
    }
}
