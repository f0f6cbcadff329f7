// Generated from include/chess.h by bindings/generate.py; do not edit it.

package org.libchess;

import static org.libchess.LibChess.*;

/** What the value of a score counts. */
public enum ScoreKind {
    /** The score is an advantage in hundredths of a pawn. */
    CENTIPAWNS(CHESS_SCORE_CENTIPAWNS),
    /**
     * The score is the number of moves in which the side mates or takes a king. If it is negative,
     * the opponent does.
     */
    MATE(CHESS_SCORE_MATE);

    private static final EnumTable<ScoreKind> TABLE = new EnumTable<>(values(), ScoreKind::value);

    private final int value;

    ScoreKind(int value) {
        this.value = value;
    }

    static ScoreKind of(int value) {
        return TABLE.get(value);
    }

    /** Returns the number that stands for this in the C interface. */
    public int value() {
        return value;
    }
}
