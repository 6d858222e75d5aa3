package dev.tidemark.benchmark;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/** The rows of the per-record table. */
public enum Work {
    SECONDS_REPLAYED("long seconds, replayed", () -> Contenders.seconds(Inputs.LONG_AGO, false)),
    SECONDS_NESTED("long seconds, replayed, at the end of a path of three steps", Contenders::nested),
    SECONDS_LIVE("long seconds, live", () -> Contenders.seconds(Instant.now(), false)),
    SECONDS_LOOP("long seconds, in one tight loop", () -> Contenders.seconds(Inputs.LONG_AGO, true)),
    LOOP_LATE("The tight loop, with 30% late", () -> Contenders.dirty(Inputs.LONG_AGO, 0.3, -60, -3600)),
    LOOP_FEW_AHEAD(
            "The tight loop, with 0.1% hours ahead", () -> Contenders.dirty(Inputs.LONG_AGO, 0.001, 3600, 30_000)),
    LOOP_AHEAD("The tight loop, with 5% ahead", () -> Contenders.dirty(Inputs.LONG_AGO, 0.05, 1, 600)),
    LOOP_LIVE_AHEAD(
            "The tight loop, live, with 5% hours ahead", () -> Contenders.dirty(Instant.now(), 0.05, 3600, 30_000)),
    SECONDS_SPARSE("long seconds, replayed, an hour apart", Contenders::sparse),
    ONE_WORD("long seconds, the same lambda after changing one word", Contenders::oneWord),
    ISO_UNIFORM("ISO text, uniform", () -> Contenders.iso(Inputs::uniformIso)),
    ISO_MIXED("ISO text, mixed", () -> Contenders.iso(Inputs::mixedIso)),
    LOCAL_TEXT("yyyy-MM-dd HH:mm:ss, New York", Contenders::localText),
    LOG_TEXT("dd/MMM/yyyy:HH:mm:ss Z", Contenders::logText),
    LOCAL_SORTED("LocalDateTime, New York, in order", () -> Contenders.local(true)),
    LOCAL_SHUFFLED("LocalDateTime, New York, shuffled", () -> Contenders.local(false)),
    FOUR_TYPES("Four types in one JVM", Contenders::fourTypes),
    RETURN_ISO(
            "Carriage return, ISO",
            () -> Contenders.scanned(
                    "yyyy-MM-dd'T'HH:mm:ss.SSSXXX", "\r", Events.Iso::new, Events_IsoEventTime.strategy())),
    RETURN_LOCAL(
            "Carriage return, New York",
            () -> Contenders.scanned(
                    Events.LOCAL_PATTERN, "\r", Events.LocalText::new, Events_LocalTextEventTime.strategy())),
    RETURN_LOG(
            "Carriage return, access log",
            () -> Contenders.scanned(
                    Events.LOG_PATTERN, "\r", Events.LogText::new, Events_LogTextEventTime.strategy())),
    UNPADDED(
            "Unpadded numbers",
            () -> Contenders.scanned(
                    Events.UNPADDED_PATTERN, "", Events.Unpadded::new, Events_UnpaddedEventTime.strategy())),
    SEVERAL(
            "The last of three patterns",
            () -> Contenders.scanned(
                    Events.LOCAL_PATTERN, "", Events.Several::new, Events_SeveralEventTime.strategy())),
    ZONE_NAME(
            "A zone's abbreviation",
            () -> Contenders.scanned(Events.NAMED_PATTERN, "", Events.Named::new, Events_NamedEventTime.strategy())),
    ZONE_ID(
            "A zone's id",
            () -> Contenders.scanned(Events.REGION_PATTERN, "", Events.Region::new, Events_RegionEventTime.strategy())),
    DAY_OF_YEAR(
            "The day of the year",
            () -> Contenders.scanned(
                    Events.ORDINAL_PATTERN, "", Events.Ordinal::new, Events_OrdinalEventTime.strategy())),
    INVALID("Invalid records", Contenders::invalid);

    private final String title;

    @SuppressWarnings("ImmutableEnumChecker") // None of the suppliers has state.
    private final Supplier<Map<String, LongSupplier>> contenders;

    Work(String title, Supplier<Map<String, LongSupplier>> contenders) {
        this.title = title;
        this.contenders = contenders;
    }

    String title() {
        return title;
    }

    int recordsPerCall() {
        return name().contains("LOOP") ? Inputs.COUNT : 1;
    }

    LongSupplier contender(String name) {
        return requireNonNull(contenders.get().get(name), name);
    }

    /** Checks that all contenders get the same results, and returns the names of Tidemark's rivals. */
    SortedSet<String> checkedRivals() {
        Map<String, LongSupplier> all = contenders.get();
        // Enough for every input, also where four types take turns.
        for (int record = 0; record < 4 * Inputs.COUNT; record += recordsPerCall()) {
            Map<String, Long> results = new TreeMap<>();
            all.forEach((name, contender) -> results.put(name, contender.getAsLong()));
            if (Set.copyOf(results.values()).size() != 1) {
                throw new IllegalStateException("The contenders disagree on " + title + ": " + results);
            }
        }
        SortedSet<String> rivals = new TreeSet<>(all.keySet());
        rivals.remove(Contenders.TIDEMARK);
        return rivals;
    }
}
