package sample;

/** Fails unless the generated code reads 2024-03-05T10:15:30Z. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {

        long millis = ClickEventTime.timestampOf(new Click("/home", 1_709_633_730L));
        if (millis != 1_709_633_730_000L) {
            throw new AssertionError(millis);
        }
    }
}
