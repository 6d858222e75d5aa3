package dev.tidemark.internal.generator;

import dev.tidemark.internal.report.Reporter;
import dev.tidemark.internal.text.Printable;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicBoolean;

/** The system property with which an operator turns the guard off without a new build. It is read where a job runs. */
final class GuardSwitch {
    private static final String PROPERTY = "tidemark.guard";
    private static final AtomicBoolean WAS_LOGGED = new AtomicBoolean();

    private GuardSwitch() {}

    static boolean isOff() {
        String value = System.getProperty(PROPERTY, "on").trim().toLowerCase(Locale.ROOT);
        boolean isOff = value.equals("off") || value.equals("false");
        if (!value.equals("on") && !value.equals("true") && !WAS_LOGGED.getAndSet(true)) {
            Reporter.warn("The system property " + PROPERTY + " is " + Printable.quote(value)
                    + (isOff
                            ? ", so the outlier guard is off for every strategy in this JVM."
                            : ", so the outlier guard stays on. To turn it off, write off."));
        }
        return isOff;
    }
}
