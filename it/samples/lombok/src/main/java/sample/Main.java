package sample;

/** Fails unless the generated code reads 2024-03-05T10:15:30Z. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        Order order = Order.builder().id("a").createdAt("2024-03-05 18:15:30").build();
        long millis = OrderEventTime.timestampOf(order);
        if (millis != 1_709_633_730_000L) {
            throw new AssertionError(millis);
        }
    }
}
