package dev.tidemark.internal.report;

import java.io.Serializable;
import java.time.Instant;

/** What warnings call the settings and the remedies, which is what their reader can type. These are Java's. */
public class Vocabulary implements Serializable {
    private static final long serialVersionUID = 1L;

    /** For a strategy that takes settings under this name. */
    public static Vocabulary withOverrides(String name) {
        return new Vocabulary() {
            private static final long serialVersionUID = 1L;

            @Override
            public String turnGuardOff() {
                return "start the job with the setting tidemark." + name + ".guard=off";
            }
        };
    }

    public String lag() {
        return "maxLag";
    }

    public String idleness() {
        return "idleness";
    }

    public String advanceWhenQuiet() {
        return "advanceWhenQuiet";
    }

    public String zone() {
        return "zone";
    }

    public String turnGuardOff() {
        return "call withoutOutlierGuard()";
    }

    public String emitOnEachRecord() {
        return "call withWatermarks(Watermarks.PUNCTUATED)";
    }

    /** A sentence for times that are beyond this limit, and may be meant. */
    public String raiseMaxAhead(String limit) {
        return "They are beyond maxAhead, which is " + limit + ". If such times are right, raise that.";
    }

    public String collectLate() {
        return "collect them with sideOutputLateData";
    }

    /** A sentence on confirming silence with Kafka, or nothing if that is done unasked. */
    public String kafkaWrapper() {
        return " With Kafka, wrap the source in QuietKafkaSource.";
    }

    /** A sentence on what would help the guard to find out whether this time is wrong, or nothing. */
    public String helpForGuard(Instant counted) {
        return "";
    }

    /** Says that a record has no time, and what to do. */
    public String noTime() {
        return "the record has no timestamp. Use a source that gives one, or call withTimestampAssigner.";
    }

    /** Says what to do about a number in another unit than milliseconds. */
    public String wrongUnit() {
        return "Make the assigner return milliseconds.";
    }
}
