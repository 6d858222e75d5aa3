package dev.tidemark.cli.detect;

import dev.tidemark.cli.input.AfterKey;
import dev.tidemark.cli.input.CsvFormat;
import dev.tidemark.cli.input.Format;
import dev.tidemark.cli.input.JsonFormat;
import dev.tidemark.cli.input.Line;
import dev.tidemark.cli.input.LogFormat;
import dev.tidemark.cli.input.Refusal;
import dev.tidemark.cli.input.WithJsonInText;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The formats that a dump could be in, the likeliest first. */
final class Formats {
    private static final List<Character> SEPARATORS = List.of('\t', ';', '|', ',');
    private static final int LINES_LOOKED_AT = 200;

    private Formats() {}

    static List<Format> candidates(List<Line> all, List<String> comments, Hints hints) {
        List<Line> head = all.subList(0, Math.min(all.size(), LINES_LOOKED_AT));
        if (hints.regex() != null) {
            return List.of(LogFormat.of(hints.regex()));
        }
        boolean looksLikeJson = 3 * head.stream().filter(JsonFormat::fits).count() > head.size();
        if (hints.kind() == Hints.Kind.JSON || (hints.kind() == null && looksLikeJson)) {
            return List.of(new WithJsonInText(new JsonFormat()));
        }
        if (hints.kind() != Hints.Kind.LOG
                && 2 * head.stream().filter(Formats::isTooWide).count() > head.size()) {
            throw Refusal.failure("The table has over 5,000 columns. Cut out those that are needed, as with cut.");
        }
        List<Format> formats = new ArrayList<>(ofText(head, comments, hints));
        if (head.stream().anyMatch(line -> line.isFromKafka() && line.text().contains("\t"))) {
            formats.addAll(ofText(head.stream().map(AfterKey::message).toList(), comments, hints).stream()
                    .map(AfterKey::new)
                    .toList());
        }
        if (hints.kind() != Hints.Kind.CSV) {
            formats.add(LogFormat.anywhere());
        }
        // Any sentence has spaces, so they separate columns only if nothing else finds a time. Where another separator
        // cuts every line alike, a job would get that cell whole, and not the part before a space.
        boolean isTable = cuts(head).get(0).evidence() == head.size();
        if (hints.kind() != Hints.Kind.LOG && !isTable) {
            Cells spaced = Cells.of(' ', head);
            spaced.named(comments).ifPresent(formats::add);
            formats.add(spaced.numbered());
        }
        return formats;
    }

    private static boolean isTooWide(Line line) {
        return SEPARATORS.stream()
                .anyMatch(separator ->
                        line.text().chars().filter(c -> c == separator).count() >= CsvFormat.MOST_CELLS
                                && CsvFormat.withoutHeader(separator)
                                        .cells(line.text())
                                        .isEmpty());
    }

    /** The likeliest first. */
    private static List<Cells> cuts(List<Line> head) {
        return SEPARATORS.stream()
                .map(separator -> Cells.of(separator, head))
                .sorted(Comparator.comparingLong(cells -> -cells.evidence()))
                .toList();
    }

    private static List<Format> ofText(List<Line> head, List<String> comments, Hints hints) {
        if (hints.kind() == Hints.Kind.LOG) {
            return List.of(LogFormat.usual());
        }
        List<Cells> cuts = cuts(head);
        List<Format> formats = new ArrayList<>();
        cuts.forEach(cells -> cells.named(comments).ifPresent(formats::add));
        // Before CSV without a header, which would cut the milliseconds off 10:15:30,250.
        if (hints.kind() != Hints.Kind.CSV
                && (cuts.get(0).hasTimes() || cuts.get(0).evidence() < head.size())) {
            formats.add(LogFormat.usual());
        }
        formats.add(cuts.get(0).numbered());
        return formats;
    }
}
