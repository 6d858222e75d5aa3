package dev.tidemark.internal.text;

import java.util.Locale;

/** ISO-8601, as patterns with the usual tolerances. A space may stand for the T. */
final class IsoFormat implements TextFormat {
    static final IsoFormat INSTANCE = new IsoFormat();

    private final PatternFormat extended = format("yyyy-MM-dd['T'HH:mm[:ss][XXX]['['VV']']]");
    /** The usual case of the above, which is quicker for having fewer optional sections. */
    private final PatternFormat withSeconds = format("yyyy-MM-dd'T'HH:mm:ss[XXX]");

    private final PatternFormat basic = format("yyyyMMdd['T'HHmm[ss][XXX]]");

    private IsoFormat() {}

    private static PatternFormat format(String pattern) {
        return new PatternFormat(
                new TimePattern(pattern, Locale.ROOT),
                null,
                "is not ISO-8601, such as 2024-03-05T10:15:30Z. Set pattern if times are written another way.");
    }

    @Override
    public Reading read(String text) {
        String normal = Spelling.normalise(text);
        int endOfDate = 0;
        while (endOfDate < normal.length()
                && (Spelling.isDigit(normal.charAt(endOfDate)) || normal.charAt(endOfDate) == '-')) {
            endOfDate++;
        }
        if (normal.startsWith(" ", endOfDate)) {
            normal = normal.substring(0, endOfDate) + 'T' + normal.substring(endOfDate + 1);
        }
        if (normal.startsWith(":", 13)
                && normal.startsWith(":", 16)
                && normal.startsWith("-", 4)
                && !normal.endsWith("]")) {
            return withSeconds.read(text, normal);
        }
        return (normal.startsWith("-", 4) ? extended : basic).read(text, normal);
    }
}
