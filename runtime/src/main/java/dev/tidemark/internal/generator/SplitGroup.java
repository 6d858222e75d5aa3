package dev.tidemark.internal.generator;

import dev.tidemark.internal.compat.MainGeneratorGuess;
import dev.tidemark.internal.compat.Releases;
import dev.tidemark.internal.watermark.GuardRule;
import dev.tidemark.internal.watermark.Millis;
import dev.tidemark.internal.watermark.OpenSplits;
import dev.tidemark.internal.watermark.QuietSplits;
import dev.tidemark.internal.watermark.ShortSplits;
import java.util.function.LongSupplier;

/** What the generators of one subtask know of each other. */
final class SplitGroup {
    final MainGeneratorGuess guess = new MainGeneratorGuess();
    final ShortSplits shortSplits;

    /** The first generator's. Unlike a split's, a main generator's also stops while alignment pauses the source. */
    final LongSupplier firstActivityClock;

    /** It grows with every tick in which a split had records, but not by all of them. */
    long records;

    /** It grows with every tick in which a split read times that are not live. */
    long backlogs;

    private OpenSplits round = new OpenSplits();
    private QuietSplits quietRound = new QuietSplits();
    private QuietSplits lastQuietRound = new QuietSplits();
    private long subtaskTime = Millis.NONE;

    SplitGroup(WatermarkSettings<?> settings, LongSupplier firstActivityClock) {
        // Every record that it gets was undecided, so none may count at once for being its first.
        GuardRule periodic = GuardRule.periodic(settings.maxLagMillis, settings.maxAheadMillis);
        this.shortSplits = new ShortSplits(periodic, settings.clock::wallMillis);
        this.firstActivityClock = firstActivityClock;
    }

    /** The splits that have been ticked since the first generator was. */
    OpenSplits round() {
        return round;
    }

    QuietSplits quietRound() {
        return quietRound;
    }

    QuietSplits lastQuietRound() {
        return lastQuietRound;
    }

    OpenSplits endRound() {
        lastQuietRound = quietRound;
        quietRound = new QuietSplits();
        OpenSplits ended = round;
        round = new OpenSplits();
        onSubtaskTime(ended.combined(Releases.IDLE_SPLITS_GIVE_HIGHEST_WATERMARK));
        return ended;
    }

    void onSubtaskTime(long time) {
        subtaskTime = Math.max(subtaskTime, time);
    }

    /** The subtask's watermark stands for this time at least. */
    long subtaskTime() {
        return subtaskTime;
    }
}
