package dev.tidemark.replay;

import dev.tidemark.stream.GuardedStrategy;
import dev.tidemark.stream.Millis;
import dev.tidemark.stream.SplitWatermarks;
import java.util.ArrayList;
import java.util.List;

/**
 * One partition's generators, one for each rung.
 *
 * <p>Most of the time, most of them agree on the newest time and would simply count the next record. Those are not each
 * shown it: it is tallied once for all, and they are brought up to date before a record that they have to judge.
 */
final class LadderGenerators<T> {
    private final Ladder ladder;
    private final List<SplitWatermarks<T>> generators = new ArrayList<>();

    /** How many generators, from the first on, agree. */
    private int agreeing;

    private long agreedNewest = SplitWatermarks.NONE;
    private long agreedCeiling = SplitWatermarks.NONE;

    LadderGenerators(Ladder ladder, GuardedStrategy<T> strategy) {
        this.ladder = ladder;
        ladder.rungs()
                .forEach(rung -> generators.add(strategy.withMaxLag(rung.lag()).createGenerator(rung, null)));
    }

    void accept(T record, long timestamp) {
        long behind = Millis.behind(timestamp, agreedNewest);
        if (timestamp <= agreedCeiling && behind <= Ladder.LONGEST) {
            ladder.tallyForFirst(agreeing, behind);
            agreedNewest = Math.max(agreedNewest, timestamp);
            showFrom(agreeing, record, timestamp);
        } else {
            generators.subList(0, agreeing).forEach(generator -> generator.count(agreedNewest));
            showFrom(0, record, timestamp);
            findAgreement();
        }
        long widestNewest = agreeing == generators.size()
                ? agreedNewest
                : generators.get(generators.size() - 1).newest();
        ladder.tallyUnderWidestGuard(Millis.behind(timestamp, widestNewest));
    }

    private void showFrom(int first, T record, long timestamp) {
        for (int i = first; i < generators.size(); i++) {
            ladder.rungs().get(i).accept(record, timestamp, generators.get(i));
        }
    }

    private void findAgreement() {
        agreedNewest = generators.get(0).newest();
        agreedCeiling = Long.MAX_VALUE;
        for (agreeing = 0;
                agreeing < generators.size() && generators.get(agreeing).newest() == agreedNewest;
                agreeing++) {
            agreedCeiling = Math.min(agreedCeiling, generators.get(agreeing).ceiling());
        }
        if (agreedCeiling < agreedNewest || agreedCeiling == SplitWatermarks.NONE) {
            // A vote is under way, in which being brought up to date would pass for a record.
            agreeing = 0;
            agreedCeiling = SplitWatermarks.NONE;
        }
    }
}
