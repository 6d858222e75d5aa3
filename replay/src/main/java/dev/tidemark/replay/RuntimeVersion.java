package dev.tidemark.replay;

import dev.tidemark.internal.generated.Version;

/** This jar calls the runtime's internals, so it fits one version only. The check cannot live in what it checks. */
final class RuntimeVersion {
    private RuntimeVersion() {}

    static void check() {
        String runtime = Version.ofRuntime();
        if (!runtime.equals(Version.NUMBER)) {
            throw new IllegalStateException("tidemark-replay is " + Version.NUMBER + ", but tidemark-runtime is "
                    + runtime + ". Give both the same version.");
        }
    }
}
