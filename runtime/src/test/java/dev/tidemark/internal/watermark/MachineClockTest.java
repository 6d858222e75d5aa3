package dev.tidemark.internal.watermark;

import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class MachineClockTest {
    @Test
    void bothRealClocksCountMilliseconds() {
        long wallBefore = System.currentTimeMillis();
        long uptimeBefore = NANOSECONDS.toMillis(System.nanoTime());

        long wall = MachineClock.Real.CLOCK.wallMillis();
        long uptime = MachineClock.Real.CLOCK.uptimeMillis();

        assertThat(wall).isBetween(wallBefore, System.currentTimeMillis());
        assertThat(uptime).isBetween(uptimeBefore, NANOSECONDS.toMillis(System.nanoTime()));
    }
}
