package dev.tidemark.replay.report;

import dev.tidemark.internal.report.Origins;
import dev.tidemark.internal.text.DurationText;
import dev.tidemark.internal.text.Printable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** A table of who sent the bad times, the worst first. Names are quoted and cut, but not escaped for a page. */
final class Breakdown {
    static final int MOST_ROWS = 10;

    final String title;
    final List<String> header;
    final List<List<String>> rows = new ArrayList<>();

    private Breakdown(String title, String... header) {
        this.title = title;
        this.header = Arrays.asList(header);
    }

    /** Those that have something to show. */
    static List<Breakdown> of(Findings findings) {
        List<Breakdown> tables = new ArrayList<>();
        if (findings.partitions.size() > 1) {
            tables.add(byPartition(findings.partitions));
        }
        if (!findings.origins.worst(1).isEmpty()) {
            tables.add(byOrigin(findings.origins));
        }
        return tables;
    }

    private static Breakdown byPartition(List<Findings.PartitionCounts> partitions) {
        String title = partitions.size() > MOST_ROWS
                ? "The worst of " + Summary.count(partitions.size()) + " partitions"
                : "By partition";
        Breakdown table = new Breakdown(title, "Partition", "Records", "Late", "Outliers", "Furthest");
        partitions.stream()
                .sorted(Comparator.<Findings.PartitionCounts>comparingLong(counts -> -(counts.late + counts.outliers))
                        .thenComparing(counts -> counts.name))
                .limit(MOST_ROWS)
                .forEach(counts ->
                        table.add(counts.name, counts.records, counts.late, counts.outliers, counts.furthest));
        return table;
    }

    private static Breakdown byOrigin(Origins origins) {
        String title = "The worst origins" + (origins.hasForgotten() ? " (counts may be too low)" : "");
        Breakdown table = new Breakdown(title, "Origin", "Invalid", "Late", "Outliers", "Furthest");
        for (Origins.Entry entry : origins.worst(MOST_ROWS)) {
            long late = entry.records - entry.invalid - entry.outliers;
            table.add(
                    entry.origin,
                    entry.invalid,
                    late,
                    entry.outliers,
                    entry.records == entry.invalid ? 0 : entry.furthest);
        }
        return table;
    }

    private void add(String name, long first, long late, long outliers, long furthest) {
        rows.add(Arrays.asList(
                Printable.quote(name),
                Summary.count(first),
                Summary.count(late),
                Summary.count(outliers),
                DurationText.atMost(furthest)));
    }
}
