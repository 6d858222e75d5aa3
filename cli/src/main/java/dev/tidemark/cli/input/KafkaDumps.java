package dev.tidemark.cli.input;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Takes off what kafka-console-consumer and kcat print around each message. */
final class KafkaDumps {
    private static final Pattern PREFIX =
            Pattern.compile("(?:(?:CreateTime|LogAppendTime):(-?\\d{1,18})\t|NO_TIMESTAMP\t)?"
                    + "(?:Partition:(\\d{1,9})\t)?(?:Offset:\\d+\t)?(?:NO_HEADERS\t)?");
    private static final Pattern NOTICE =
            Pattern.compile("Option --\\S+ is deprecated .*|Processed a total of \\d+ messages");
    private static final Pattern TOMBSTONE = Pattern.compile("([^\t]*\t)?null");

    /** A first cell that could be a time makes the line a row of a table instead. */
    private static final Pattern KEY_AND_JSON = Pattern.compile("(?![^\t]*(\\d{10}|\\d:\\d\\d))[^\t{]*\t\\{.*");

    private static final List<String> KCAT_FIELDS = List.of("topic", "partition", "offset", "payload");

    private KafkaDumps() {}

    static Lines unwrap(Lines lines, Skipped skipped) {
        List<Line> head = lines.peek(Dump.LINES_LOOKED_AT);
        Lines messages;
        if (Dump.most(head, KafkaDumps::isFromKcat)) {
            messages = lines.through(Kcat::unwrap);
        } else if (Dump.most(
                head,
                line -> !withoutPrefix(line).isFromKafka()
                        && KEY_AND_JSON.matcher(line.text()).matches())) {
            messages = lines.through(line -> new Line(line.number(), line.text(), Line.NO_TIMESTAMP, null, true));
        } else {
            messages = lines.through(KafkaDumps::withoutPrefix);
        }
        return messages.through(line -> {
            String text = line.text();
            if (text.endsWith("null")
                    && (line.isFromKafka() ? TOMBSTONE.matcher(text).matches() : text.equals("null"))) {
                return skipped.add(Skipped.Kind.TOMBSTONE);
            }
            boolean mayBeNotice = text.startsWith("Option") || text.startsWith("Processed");
            return mayBeNotice && NOTICE.matcher(text).matches() ? skipped.add(Skipped.Kind.NOTICE) : line;
        });
    }

    private static Line withoutPrefix(Line line) {
        if (line.text().isEmpty() || "CLNPO".indexOf(line.text().charAt(0)) < 0) {
            return line;
        }
        Matcher prefix = PREFIX.matcher(line.text());
        if (!prefix.lookingAt() || prefix.end() == 0) {
            return line;
        }
        long timestamp = prefix.group(1) == null ? Line.NO_TIMESTAMP : Long.parseLong(prefix.group(1));
        return new Line(line.number(), line.text().substring(prefix.end()), timestamp, prefix.group(2), true);
    }

    private static boolean isFromKcat(Line line) {
        return line.text().contains("\"payload\"") && Kcat.unwrap(line).isFromKafka();
    }

    /** A class of its own, so that other dumps do not wait for its mapper to start. */
    private static final class Kcat {
        private static final ObjectMapper MAPPER = new ObjectMapper(JsonFormat.JSON.copy());

        /** A line that is no envelope is left for the format to complain of. */
        static Line unwrap(Line line) {
            JsonNode envelope;
            try {
                envelope = MAPPER.readTree(line.text());
            } catch (JsonProcessingException e) {
                return line;
            }
            if (!KCAT_FIELDS.stream().allMatch(envelope::has)) {
                return line;
            }
            JsonNode payload = envelope.get("payload");
            return new Line(
                    line.number(),
                    payload.isTextual() ? payload.asText() : payload.toString(),
                    envelope.path("ts").asLong(Line.NO_TIMESTAMP),
                    envelope.get("partition").asText(),
                    true);
        }
    }
}
