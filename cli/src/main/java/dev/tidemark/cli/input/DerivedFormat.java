package dev.tidemark.cli.input;

/** Reads records as another format does, and changes a little. */
abstract class DerivedFormat implements Format {
    final Format base;

    DerivedFormat(Format base) {
        this.base = base;
    }

    @Override
    public final boolean skips(Line line) {
        return base.skips(line);
    }

    @Override
    public final boolean hasOneLineEach() {
        return base.hasOneLineEach();
    }

    @Override
    public final boolean hasContinuations() {
        return base.hasContinuations();
    }
}
