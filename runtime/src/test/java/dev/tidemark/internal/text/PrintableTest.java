package dev.tidemark.internal.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PrintableTest {
    @Test
    void escapesWhatCouldForgeOrHideALogLine() {
        String hostile = "a\r\n\"b\"\\" + (char) 0x1b + (char) 0x202e + (char) 0x2028 + "年";

        assertThat(Printable.quote(hostile)).isEqualTo("\"a\\r\\n\\\"b\\\"\\\\\\u001b\\u202e\\u2028年\"");
    }

    @Test
    void cutsLongTextShort() {
        assertThat(Printable.quote("x".repeat(64))).isEqualTo('"' + "x".repeat(64) + '"');
        assertThat(Printable.quote("x".repeat(65))).isEqualTo('"' + "x".repeat(64) + "\"...");
    }
}
