package org.libchess;

/** How good a position is for one side. It is immutable. */
public final class Score {
    private final ScoreKind kind;
    private final int value;

    Score(ScoreKind kind, int value) {
        this.kind = kind;
        this.value = value;
    }

    /** Returns what the value counts. */
    public ScoreKind kind() {
        return kind;
    }

    /** Returns the centipawns or the moves, negative if the opponent is better or mates. */
    public int value() {
        return value;
    }

    /**
     * Returns one number that is greater for a better score: the centipawns, or else 100,000 less
     * the moves to mate, with the score's sign.
     */
    public int number() {
        return Library.scoreNumber(kind, value);
    }

    /** Returns the points that the side can expect, in thousandths. */
    public int expectation() {
        return Library.scoreExpectation(kind, value);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Score
                && ((Score) other).kind == kind
                && ((Score) other).value == value;
    }

    @Override
    public int hashCode() {
        return 31 * value + kind.value();
    }

    /** Returns a text such as "35 centipawns" or "mate in -2". */
    @Override
    public String toString() {
        return kind == ScoreKind.MATE ? "mate in " + value : value + " centipawns";
    }
}
