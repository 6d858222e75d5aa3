package dev.tidemark.internal.check;

import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Collects some patterns and the attributes beside them, for one {@link #check}. */
public final class DeclaredPatterns {
    final List<String> sources;

    @Nullable
    ZoneId zone;

    /** Null if none was written. */
    @Nullable
    Locale writtenLocale;

    boolean infersYear;
    boolean isOnNumber;
    int javaRelease = Integer.MAX_VALUE;

    DeclaredPatterns(List<String> sources) {
        this.sources = sources;
    }

    public DeclaredPatterns zone(@Nullable ZoneId declared) {
        zone = declared;
        return this;
    }

    public DeclaredPatterns locale(@Nullable Locale written) {
        writtenLocale = written;
        return this;
    }

    public DeclaredPatterns inferYear(boolean isSet) {
        infersYear = isSet;
        return this;
    }

    /** Whether they stand for the digits of a whole number, and not for text. */
    public DeclaredPatterns onNumber(boolean isNumber) {
        isOnNumber = isNumber;
        return this;
    }

    /** The oldest Java that the job may run on, such as 8. */
    public DeclaredPatterns javaRelease(int oldest) {
        javaRelease = oldest;
        return this;
    }

    Locale locale() {
        return writtenLocale == null ? Locale.ENGLISH : writtenLocale;
    }

    /** Returns the patterns if, with these attributes, each can always yield an instant and no two disagree. */
    public Checked<List<String>> check() {
        return Checked.by(() -> {
            new PatternListCheck(this).check();
            return sources;
        });
    }
}
