package dev.tidemark.internal.text;

import java.time.LocalDateTime;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/** What a text says, before the declared zone is applied. */
public final class Reading {
    private final LocalDateTime local;
    private final @Nullable ZoneId zone;
    private final boolean leapSecond;

    Reading(LocalDateTime local, @Nullable ZoneId zone, boolean leapSecond) {
        this.local = local;
        this.zone = zone;
        this.leapSecond = leapSecond;
    }

    public LocalDateTime local() {
        return local;
    }

    /** The text's own offset or zone, if it has one. */
    public @Nullable ZoneId zone() {
        return zone;
    }

    /** Whether the text said second 60, which {@link #local} gives as 59. */
    public boolean isLeapSecond() {
        return leapSecond;
    }
}
