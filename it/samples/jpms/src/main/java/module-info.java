module sample {
    requires transitive dev.tidemark;

    exports sample;
}
