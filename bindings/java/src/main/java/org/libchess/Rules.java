// Generated from include/chess.h by bindings/generate.py; do not edit it.

package org.libchess;

import static org.libchess.LibChess.*;

/** A rule set. */
public enum Rules {
    /** The FIDE Laws of Chess. */
    STANDARD(CHESS_RULES_STANDARD),
    /** The FIDE Laws with Chess960 castling. */
    CHESS960(CHESS_RULES_CHESS960),
    /**
     * There is no check, and taking any king wins. Pawns step one square and never promote, and
     * there is no castling or en passant. Any placement is a valid start. The only automatic draw
     * is a side with no move.
     */
    KING_CAPTURE(CHESS_RULES_KING_CAPTURE),
    /** As {@link Rules#KING_CAPTURE}, and a pawn on its starting row may step two empty squares. */
    KING_CAPTURE_DOUBLE_STEP(CHESS_RULES_KING_CAPTURE_DOUBLE_STEP);

    private static final EnumTable<Rules> TABLE = new EnumTable<>(values(), Rules::value);

    private final int value;

    Rules(int value) {
        this.value = value;
    }

    static Rules of(int value) {
        return TABLE.get(value);
    }

    /** Returns the number that stands for this in the C interface. */
    public int value() {
        return value;
    }
}
