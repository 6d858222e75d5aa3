package app;

import static java.util.concurrent.TimeUnit.SECONDS;

import dev.tidemark.EventTime;

@EventTime(path = "header.ts", unit = SECONDS, maxLag = "10s")
public class Reading {
    public Header header;

    public static class Header {
        public long ts;
    }
}
