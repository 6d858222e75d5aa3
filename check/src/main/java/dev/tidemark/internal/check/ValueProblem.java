package dev.tidemark.internal.check;

import dev.tidemark.internal.text.Durations;
import java.util.Arrays;
import java.util.Locale;

/** The catalogue of what can be wrong with an attribute's value. Each has an entry under its tag in docs/errors.md. */
public enum ValueProblem {
    NO_EFFECT("NoEffect", "%s cannot apply here: %s. Remove it."),
    DURATION_UNIT("DurationUnit", "%s %s"),
    DURATION_SYNTAX("DurationSyntax", "%s %s"),
    DURATION_RANGE("DurationRange", "%s %s"),
    ZONE_NEEDED(
            "ZoneNeeded",
            "%s has no offset, so it needs zone. Set zone to where the times are written, such as \"UTC\" or"
                    + " \"Asia/Shanghai\".",
            "%s has no offset. Give the zone in which the times are written as the third argument, such as 'UTC' or"
                    + " 'Asia/Shanghai'."),
    ZONE_AMBIGUOUS(
            "ZoneAmbiguous",
            "%s is an abbreviation, and those are ambiguous. Use a region, such as \"Asia/Shanghai\" or"
                    + " \"America/Chicago\"."),
    ZONE_SIGN(
            "ZoneSign",
            "%s is UTC%s, the opposite of what it seems to say. Write the offset that you mean, \"%2$s\" or \"%s\","
                    + " or a region."),
    ZONE_UNKNOWN(
            "ZoneUnknown", "%s is not a zone. The nearest known zone is \"%s\"; an offset is written as \"+08:00\"."),
    ZONE_CONFLICT(
            "ZoneConflict",
            "The pattern's closing text says %s, and zone says %s. Remove zone; or, if the producer writes local"
                    + " times with a false offset, cut that off in a method and annotate the method.",
            "The pattern's closing text says %s, and the zone says %s. Remove the zone; or, if the producer writes local"
                    + " times with a false offset, cut that off with SUBSTRING."),
    LOCALE("Locale", "%s is not a known language tag. Write it as in \"de\" or \"en-GB\"."),
    PATTERN_LETTER("PatternLetter", "%s would misread times: %s. Write %s."),
    PATTERN_WEEKS(
            "PatternWeeks",
            "%s numbers weeks or their days, which countries do differently. Set locale = \"en-GB\" for ISO weeks,"
                    + " or \"en-US\" for weeks from Sunday.",
            "%s numbers weeks or their days, which countries do differently. Use a pattern with the month and the day."),
    PATTERN_UNREADABLE(
            "PatternUnreadable",
            "%s cannot read times: %s. A pattern looks like \"yyyy-MM-dd'T'HH:mm:ss.SSSXXX\", with any words in"
                    + " single quotes.",
            "%s cannot read times: %s. A pattern looks like 'yyyy-MM-dd''T''HH:mm:ss.SSSXXX', with any words in doubled"
                    + " quotes."),
    PATTERN_INCOMPLETE(
            "PatternIncomplete",
            "%s cannot always yield an instant: %s. Use a pattern with the whole date, such as \"yyyy-MM-dd"
                    + " HH:mm:ss\"; if the text lacks a part, add that in a method and annotate the method.",
            "%s cannot always yield an instant: %s. Use a pattern with the whole date, such as 'yyyy-MM-dd HH:mm:ss'; if"
                    + " the text lacks a part, add that with CONCAT."),
    PATTERN_NO_YEAR(
            "PatternNoYear",
            "%s does not always give a year. Set inferYear = true to take it from the source's timestamp or the clock.",
            "%s does not always give a year. Put one before the text with CONCAT, and yyyy before the pattern."),
    PATTERN_NOT_DIGITS(
            "PatternNotDigits",
            "%s is on a number, so it must stand for a fixed count of digits and nothing else, as \"yyyyMMddHHmmss\""
                    + " does. If the value is an epoch number, remove pattern.",
            "%s is on a number, so it must stand for a fixed count of digits and nothing else, as 'yyyyMMddHHmmss' does."
                    + " For an epoch number, write 'UNIX', 'UNIX_MS', 'UNIX_US' or 'UNIX_NS'."),
    PATTERNS_DISAGREE(
            "PatternsDisagree",
            "The text %s would be %s under %s, but %s under %s. Remove one of the two, or tell their records apart in"
                    + " a method and annotate the method."),
    PATTERN_JAVA_RELEASE(
            "PatternJavaRelease",
            "%s has the letter %s, which needs Java %d, but the job is for Java %d. Raise the job's Java release, or"
                    + " write the pattern without that letter.");

    private final String tag;
    private final String template;
    private final String sqlTemplate;

    /** For a remedy that differs in SQL only by its quotes. */
    ValueProblem(String name, String template) {
        this(name, template, template.replace('"', '\''));
    }

    ValueProblem(String name, String template, String sqlTemplate) {
        this.tag = "Tidemark" + name;
        this.template = template;
        this.sqlTemplate = sqlTemplate;
    }

    static ValueProblem of(Durations.Fault fault) {
        return fault == Durations.Fault.NO_UNIT
                ? DURATION_UNIT
                : fault == Durations.Fault.SYNTAX ? DURATION_SYNTAX : DURATION_RANGE;
    }

    /** The word to search the docs for. */
    public String tag() {
        return tag;
    }

    /** This problem, in the value of one attribute. */
    public Mistake in(String attribute, Object... arguments) {
        Object[] inSql = Arrays.stream(arguments)
                .map(each -> each instanceof Mistake.Shown ? ((Mistake.Shown) each).asSqlLiteral() : each)
                .toArray();
        return new Mistake(attribute, tagged(template, arguments), tagged(sqlTemplate, inSql));
    }

    /** The runtime words these, since it reads durations too. SQL has other quotes. */
    Mistake ofDuration(String attribute, String text, String finding) {
        Mistake.Shown shown = Mistake.show(attribute, text);
        return new Mistake(
                attribute,
                in(attribute, shown, finding).getMessage(),
                in(attribute, shown, finding.replace('"', '\'')).inSql());
    }

    private String tagged(String format, Object[] arguments) {
        return "[" + tag + "] " + String.format(Locale.ROOT, format, arguments);
    }
}
