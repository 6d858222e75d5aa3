package dev.tidemark.replay.tester;

import org.jspecify.annotations.Nullable;

/**
 * Cuts what several inputs put out into phases. Within a phase, the order between inputs cannot matter: either only one
 * input has steps in it, or all its steps are watermarks.
 */
final class InputPhases {
    private int current;
    private @Nullable Object lastInput;
    private boolean hasSeveralInputs;
    private boolean hasMoreThanWatermarks;

    /** Returns the phase of an input's next step. */
    int of(Object input, boolean isWatermark) {
        hasSeveralInputs |= lastInput != null && !lastInput.equals(input);
        hasMoreThanWatermarks |= !isWatermark;
        if (hasSeveralInputs && hasMoreThanWatermarks) {
            current++;
            hasSeveralInputs = false;
            hasMoreThanWatermarks = !isWatermark;
        }
        lastInput = input;
        return current;
    }

    int last() {
        return current;
    }
}
