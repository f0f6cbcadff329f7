// Generated from include/chess.h by bindings/generate.py; do not edit it.

package org.libchess;

import static org.libchess.LibChess.*;

/** Which draws end a game without a claim. */
public enum DrawPolicy {
    /**
     * Stalemate, insufficient material, fivefold repetition and 75 moves end the game by
     * themselves. This is the default.
     */
    FIDE(CHESS_DRAWS_FIDE),
    /** Threefold repetition and 50 moves end it too, as on many servers. */
    EARLY(CHESS_DRAWS_EARLY),
    /** Only stalemate ends it by itself: for analysis, and for records that play on. */
    ON_CLAIM(CHESS_DRAWS_ON_CLAIM),
    /**
     * As {@link DrawPolicy#FIDE}, and a position that a short search proves dead ends the game too
     * (FIDE 5.2.2).
     */
    EXACT(CHESS_DRAWS_EXACT);

    private static final EnumTable<DrawPolicy> TABLE = new EnumTable<>(values(), DrawPolicy::value);

    private final int value;

    DrawPolicy(int value) {
        this.value = value;
    }

    static DrawPolicy of(int value) {
        return TABLE.get(value);
    }

    /** Returns the number that stands for this in the C interface. */
    public int value() {
        return value;
    }
}
