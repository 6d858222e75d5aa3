package dev.tidemark.cli.detect;

import dev.tidemark.cli.input.Refusal;
import dev.tidemark.internal.check.Checks;
import dev.tidemark.internal.check.ValueConverter;
import dev.tidemark.internal.check.ValueConverter.Outcome;
import dev.tidemark.internal.text.Printable;
import java.time.Duration;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One field's values at the start of a dump, and the formats that read them. */
final class Column {
    private static final Pattern NUMBER = Pattern.compile("\\d{1,19}(\\.\\d+)?([eE]\\+?\\d\\d?)?");
    private static final Pattern MAY_BE_A_TIME = Pattern.compile("(?s)(?=.{6,256}$)(.*?\\d){3}.*");

    static final Pattern NAME_OF_A_TIME =
            Pattern.compile("(?i:date|time|stamp|when|day|(?<![a-z])(ts|at)(?![a-z]))|[a-z]At$");

    /** Days since 1899, from 1982 to 2064. */
    private static final Pattern SPREADSHEET_DATE = Pattern.compile("[3-5]\\d{4}([.,]\\d+)?");

    private static final Pattern DIGITS_OF_A_TIME_OF_DAY = Pattern.compile("([01]\\d|2[0-3])([0-5]\\d){2}(\\d{3})?");

    static final Pattern TIME_OF_DAY =
            Pattern.compile("(?i)\\d\\d?:\\d\\d(:\\d\\d([.,]\\d+)?)?( ?[ap]m)?( ?(z|utc|gmt|[+-]\\d\\d:?\\d\\d))?");
    private static final Pattern DATE = Pattern.compile("\\d{8}|(?=.*[-/. ].*[-/. ])[^:]{6,20}");

    /** Patterns are proposed from this many values, spread over the column. */
    private static final int EXAMPLES = 100;

    /** A format that has under one in this many values is taken for a fault in them. */
    private static final int RARE = 50;

    /** Most ids of ten digits would be seconds in the coming decades. */
    private static final long LATEST =
            System.currentTimeMillis() + Duration.ofDays(366).toMillis();

    final String name;
    private final List<Object> values = new ArrayList<>();
    private @Nullable Map<Object, BitSet> readBy;

    Column(String name) {
        this.name = name;
    }

    /** Unset times say nothing about the format. */
    void add(@Nullable Object value) {
        String text = value == null ? "" : value.toString().strip();
        if (value != null && !Set.of("", "0", "-1", "null", "NULL").contains(text)) {
            values.add(value instanceof Number ? value : text.substring(0, Math.min(text.length(), 300)));
        }
    }

    int size() {
        return values.size();
    }

    String example() {
        return values.isEmpty() ? "nothing" : Printable.quote(values.get(0).toString());
    }

    boolean holdsTimes() {
        BitSet read = new BitSet();
        readBy().values().forEach(read::or);
        return 2 * read.cardinality() > values.size();
    }

    boolean holdsTimesOfDay() {
        return mostMatch(TIME_OF_DAY);
    }

    /** Such digits could as well be an id or an amount. */
    boolean mayHoldTimesOfDay() {
        return mostMatch(DIGITS_OF_A_TIME_OF_DAY);
    }

    /** Prices and counts have such values too, so the name or a long fraction must speak for it, unless the user has. */
    boolean holdsSpreadsheetDates(boolean wasNamed) {
        return mostMatch(SPREADSHEET_DATE)
                && (wasNamed || NAME_OF_A_TIME.matcher(name).find() || mostMatch(Pattern.compile("\\d+[.,]\\d{4,}")));
    }

    Refusal spreadsheetDates() {
        return Refusal.failure(Printable.quote(name) + " has values like " + example()
                + ", which look like a spreadsheet's days since 1899. No unit or pattern reads those. Export the column"
                + " as text, or convert it in an annotated method: see \"Numbers that do not count from 1970\" in docs/text.md. If they are no"
                + " dates, name the time with --field and --unit.");
    }

    boolean holdsDatesAlone() {
        return mostMatch(DATE);
    }

    private boolean mostMatch(Pattern shape) {
        return 2
                        * values.stream()
                                .filter(value -> shape.matcher(value.toString()).matches())
                                .count()
                > values.size();
    }

    /** For each unit and pattern, the values that it reads. */
    private Map<Object, BitSet> readBy() {
        if (readBy == null) {
            readBy = new LinkedHashMap<>();
            Set<String> patterns = new LinkedHashSet<>();
            for (int i = 0; i < values.size(); i++) {
                String text = values.get(i).toString();
                TimeUnit unit = NUMBER.matcher(text).matches() ? unitOf(text) : null;
                if (unit != null) {
                    readBy.computeIfAbsent(unit, unused -> new BitSet()).set(i);
                }
                if (i % (values.size() / EXAMPLES + 1) == 0
                        && MAY_BE_A_TIME.matcher(text).matches()) {
                    patterns.addAll(NUMBER.matcher(text).matches() ? List.of() : List.of(ValueConverter.ISO));
                    patterns.addAll(Shapes.patternsOf(text));
                }
            }
            for (String pattern : patterns) {
                readBy.put(pattern, readBy(pattern));
            }
        }
        return readBy;
    }

    private static @Nullable TimeUnit unitOf(String number) {
        long whole = (long) Double.parseDouble(number);
        TimeUnit unit = ValueConverter.likelyUnitOf(whole);
        return unit != null && unit.toMillis(whole) <= LATEST ? unit : null;
    }

    private BitSet readBy(String pattern) {
        BitSet read = new BitSet();
        Function<Object, Outcome> trial = ValueConverter.trial(List.of(pattern));
        for (int i = 0; i < values.size(); i++) {
            read.set(i, trial.apply(values.get(i)) != Outcome.UNREAD);
        }
        return read;
    }

    /** Throws a question if the options and the values leave it open. */
    Meaning meaning(Hints hints) {
        boolean mayBeDays = hints.units().isEmpty() || hints.units().contains(TimeUnit.DAYS);
        if (mayBeDays && hints.patterns().isEmpty() && holdsSpreadsheetDates(true)) {
            throw spreadsheetDates();
        }
        if (!hints.units().isEmpty()) {
            return new Meaning.Epoch(hints.units().stream().distinct().toList());
        }
        if (!hints.patterns().isEmpty()) {
            return formatted(hints.patterns(), hints.zone());
        }
        if (!holdsTimes()) {
            throw Refusal.question(Printable.quote(name) + " has values like " + example()
                    + ", which are in no format that is known here. Give --pattern or --unit.");
        }
        List<Object> formats = formatsThatCover(hints);
        if (formats.stream().allMatch(TimeUnit.class::isInstance)) {
            return new Meaning.Epoch(formats.stream()
                    .map(TimeUnit.class::cast)
                    .sorted(Comparator.reverseOrder())
                    .toList());
        }
        return formatted(
                formats.stream()
                        .map(format ->
                                format instanceof TimeUnit unit ? ValueConverter.patternOf(unit) : format.toString())
                        .toList(),
                hints.zone());
    }

    /** Takes the format that reads the most values, and then again for those that are left. */
    private List<Object> formatsThatCover(Hints hints) {
        List<Object> chosen = new ArrayList<>();
        BitSet covered = new BitSet();
        while (true) {
            Object best = null;
            int most = chosen.isEmpty() ? 0 : Math.max(1, values.size() / RARE);
            for (Map.Entry<Object, BitSet> format : readBy().entrySet()) {
                int count = without(format.getValue(), covered).cardinality();
                if (count > most && hints.allow(format.getKey())) {
                    best = format.getKey();
                    most = count;
                }
            }
            if (best == null && chosen.isEmpty()) {
                throw Refusal.question("The order of day and month that was given does not fit " + example() + ".");
            }
            if (best == null) {
                return chosen;
            }
            requireNoRival(best, hints);
            chosen.add(best);
            covered.or(readBy().getOrDefault(best, covered));
        }
    }

    /** A rival has the same parts in another order, and the values do not rule it out. */
    private void requireNoRival(Object best, Hints hints) {
        BitSet read = readBy().getOrDefault(best, new BitSet());
        List<String> rivals = readBy().entrySet().stream()
                .filter(other ->
                        hints.allow(other.getKey()) && layoutOf(other.getKey()).equals(layoutOf(best)))
                .filter(other -> RARE * without(read, other.getValue()).cardinality() < read.cardinality()
                        || RARE * without(other.getValue(), read).cardinality() > read.cardinality())
                .map(other -> other.getKey().toString())
                .toList();
        if (rivals.size() > 1) {
            throw Refusal.question(Printable.quote(name) + " has values like " + example() + ", which could be "
                    + rivals.stream().map(Printable::quote).collect(Collectors.joining(" or "))
                    + ". Give --order with DMY, MDY or YMD, or give --pattern.");
        }
    }

    private static String layoutOf(Object format) {
        return format.toString().replaceAll("\\b(dd|MM|yy)\\b", "#");
    }

    private static BitSet without(BitSet some, BitSet others) {
        BitSet rest = (BitSet) some.clone();
        rest.andNot(others);
        return rest;
    }

    /** Adds {@code zone} and {@code inferYear} where the compiler would want them, and only there. */
    private Meaning formatted(List<String> patterns, @Nullable ZoneId zone) {
        boolean isOnNumber = javaType().equals("long");
        String error = "";
        for (boolean inferYear : new boolean[] {false, true}) {
            if (compileError(patterns, null, inferYear, isOnNumber).isEmpty() && !needsZone(patterns)) {
                boolean zoneApplies =
                        compileError(patterns, zone, inferYear, isOnNumber).isEmpty();
                return new Meaning.Formatted(patterns, zoneApplies ? zone : null, inferYear, isOnNumber);
            }
            String withZone = compileError(patterns, zone == null ? ZoneId.of("UTC") : zone, inferYear, isOnNumber);
            if (withZone.isEmpty() && zone == null) {
                throw Refusal.question(Printable.quote(name) + " has local times, like " + example()
                        + ". Give the zone that they were written in, such as --zone UTC or --zone Asia/Shanghai.");
            }
            if (withZone.isEmpty()) {
                return new Meaning.Formatted(patterns, zone, inferYear, isOnNumber);
            }
            error = error.isEmpty() ? withZone : error;
        }
        throw Refusal.question(error + " Give a --pattern that compiles.");
    }

    /** Empty if there would be none. */
    private static String compileError(
            List<String> patterns, @Nullable ZoneId zone, boolean inferYear, boolean isOnNumber) {
        return Checks.patterns(patterns)
                .zone(zone)
                .inferYear(inferYear)
                .onNumber(isOnNumber)
                .check()
                .mistake()
                .map(Throwable::getMessage)
                .orElse("");
    }

    private boolean needsZone(List<String> patterns) {
        Stream<Outcome> outcomes = values.stream().map(ValueConverter.trial(patterns));
        return RARE * outcomes.filter(Outcome.NEEDS_ZONE::equals).count() > values.size();
    }

    boolean hasFractions() {
        return values.stream().anyMatch(value -> value.toString().contains("."));
    }

    /** The type of a member that holds these values as the dump has them. */
    String javaType() {
        long texts = values.stream().filter(String.class::isInstance).count();
        if (values.isEmpty() || RARE * texts > values.size()) {
            return "String";
        }
        return values.stream().anyMatch(Double.class::isInstance) ? "double" : "long";
    }
}
