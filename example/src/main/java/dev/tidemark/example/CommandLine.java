package dev.tidemark.example;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * A job's arguments.
 *
 * @param report where {@code --report} says to write the lag report
 */
public record CommandLine(List<String> operands, Optional<Path> report) {

    /** Ends the program with the usage line unless there are this many operands, and then at most a report. */
    public static CommandLine parse(String[] args, int operands, String usage) {
        boolean hasReport = args.length == operands + 2 && args[operands].equals("--report");
        if (args.length != operands && !hasReport) {
            exit("Usage: " + usage + " [--report <html file>]");
        }
        Optional<Path> report = hasReport ? Optional.of(Path.of(args[operands + 1])) : Optional.empty();
        report.ifPresent(CommandLine::requireRoomFor);
        return new CommandLine(List.of(args).subList(0, operands), report);
    }

    /** The name is checked so that swapped arguments cannot overwrite a log. */
    private static void requireRoomFor(Path report) {
        Path folder = report.toAbsolutePath().getParent();
        if (!report.toString().matches("(?is).*\\.html?") || folder == null || !Files.isDirectory(folder)) {
            exit("Cannot write " + report + ": name an .html file in a folder that exists.");
        }
    }

    /** Prints one line and ends the program. */
    public static void exit(String line) {
        System.err.println(line);
        System.exit(2);
    }
}
