package dev.tidemark.cli;

import dev.tidemark.cli.detect.Layout;
import dev.tidemark.cli.detect.Meaning;
import dev.tidemark.internal.convert.ReadContext;
import dev.tidemark.internal.flink.TimeReader;
import dev.tidemark.internal.text.Printable;
import dev.tidemark.internal.text.UnreadableTimeException;

/** Stands in for the reader that the printed declaration would generate. It is never serialized. */
final class RowReader extends TimeReader<Row> {
    private static final long serialVersionUID = 1L;

    private final transient Meaning.Conversion conversion;

    RowReader(Layout.Time time) {
        super(Printable.quote(time.field()));
        this.conversion = time.meaning().conversion();
    }

    @Override
    public long read(Row row, ReadContext context) {
        if (row.fault() != null) {
            throw new UnreadableTimeException(row.fault());
        }
        if (row.time() == null) {
            throw new UnreadableTimeException("the record has no value for it.");
        }
        return conversion.toMillis(row.time(), context);
    }
}
