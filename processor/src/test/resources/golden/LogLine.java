package app;

import dev.tidemark.EventTime;

public final class LogLine {
    @EventTime(pattern = "yyyy年M月d日 HH:mm:ss", zone = "Asia/Shanghai")
    private String time;

    public String getTime() {
        return time;
    }
}
