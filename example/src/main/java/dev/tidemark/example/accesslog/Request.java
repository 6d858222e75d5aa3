package dev.tidemark.example.accesslog;

import dev.tidemark.EventTime;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One line of an access log. Servers write a line when a request ends, but stamp it with the start. */
public record Request(
        @EventTime(pattern = "dd/MMM/yyyy:HH:mm:ss Z", maxLag = "1 min")
        String time,

        int status) {

    /** Host, identity, user, [time], "request", status and size. The Combined format adds more after those. */
    private static final Pattern COMMON_LOG_FORMAT = Pattern.compile(
            "\\s*+\\S++ \\S++ .{1,256}? \\[([^\\]]{1,64})\\] \"(?:[^\"\\\\]++|\\\\.)*+\" (\\d{3}) (?:\\d++|-)(?:\\s|$)");

    /** Empty if the line is in neither the Common nor the Combined Log Format. */
    public static Optional<Request> parse(String line) {
        Matcher fields = COMMON_LOG_FORMAT.matcher(line);
        return fields.lookingAt()
                ? Optional.of(new Request(fields.group(1), Integer.parseInt(fields.group(2))))
                : Optional.empty();
    }

    boolean isError() {
        return status >= 400;
    }
}
