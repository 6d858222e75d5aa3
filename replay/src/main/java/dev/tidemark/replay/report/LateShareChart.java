package dev.tidemark.replay.report;

import dev.tidemark.internal.text.DurationText;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Late share against lag. Lags are spaced evenly and shares by powers of ten, since the small ones decide. */
final class LateShareChart {
    private static final int X_TICKS = 5;

    private LateShareChart() {}

    static String of(Summary summary) {
        List<Duration> lags = new ArrayList<>(summary.lags());
        // Times in whole seconds make every lag under a second the same.
        while (lags.size() > X_TICKS
                && !lags.get(1).equals(summary.declaredLag())
                && summary.lateShare(lags.get(2)) == summary.lateShare(lags.get(0))) {
            lags.remove(1);
        }
        double smallest = lags.stream()
                .mapToDouble(summary::lateShare)
                .filter(share -> share > 0)
                .min()
                .orElse(0.1);
        // One more row than the shares need, for zero.
        int rows = (int) Math.ceil(-Math.log10(smallest)) + 1;
        Plot plot = new Plot("Late share against lag", "declared", "share", "dots");
        plot.yTick(0, "none");
        for (int row = 1; row <= rows; row++) {
            plot.yTick((double) row / rows, Summary.percent(Math.pow(10, row - rows)));
        }
        int tickEvery = (lags.size() + X_TICKS - 1) / X_TICKS;
        for (int i = 0; i < lags.size(); i++) {
            double share = summary.lateShare(lags.get(i));
            double x = (double) i / (lags.size() - 1);
            double y = share == 0 ? 0 : 1 + Math.log10(share) / rows;
            String lag = DurationText.roughly(lags.get(i).toMillis());
            plot.lineTo("share", x, y);
            plot.dot("dots", x, y);
            if ((lags.size() - 1 - i) % tickEvery == 0) {
                plot.xTick(x, lag);
            }
            if (lags.get(i).equals(summary.declaredLag())) {
                plot.segment("declared", x, 0, x, 1);
                plot.flag(x, "declared " + lag);
            }
        }
        return plot.toHtml();
    }
}
