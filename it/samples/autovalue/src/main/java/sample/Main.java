package sample;

import java.time.Instant;

/** Fails unless the generated code reads 2024-03-05T10:15:30Z. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {

        long millis = ClickEventTime.timestampOf(Click.at(Instant.parse("2024-03-05T10:15:30Z")));
        if (millis != 1_709_633_730_000L) {
            throw new AssertionError(millis);
        }
    }
}
