package dev.tidemark.internal.generator;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.management.ManagementFactory;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;

/** An ordinary record is cheap only if the JIT inlines {@code onEvent}, and leaves {@code inspect} out of it. */
class InliningTest {
    private static final int MOST_INLINED =
            Integer.parseInt(ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class)
                    .getVMOption("FreqInlineSize")
                    .getValue());

    /** The offset of a method's last instruction. */
    private static int bytesOf(String method) {
        StringWriter listing = new StringWriter();
        PrintWriter out = new PrintWriter(listing);
        ToolProvider.findFirst("javap")
                .orElseThrow()
                .run(out, out, "-c", "-p", "-cp", "target/classes", SplitWatermarks.class.getName());
        Matcher code = Pattern.compile(" " + method + "\\(.*?(\\d+): return\\R\\R", Pattern.DOTALL)
                .matcher(listing.toString());
        assertThat(code.find()).as(listing.toString()).isTrue();
        return Integer.parseInt(code.group(1));
    }

    @Test
    void onlyTheFastPathIsSmallEnoughToBeInlined() {
        assertThat(bytesOf("onEvent")).isLessThan(MOST_INLINED);
        assertThat(bytesOf("inspect")).isGreaterThan(MOST_INLINED);
    }
}
