// Generated from include/chess.h by bindings/generate.py; do not edit it.

package org.libchess;

import static org.libchess.LibChess.*;

/** How much PGN says about each move. */
public enum Detail {
    /** Each move's comments and NAGs. */
    ALL(CHESS_DETAIL_ALL),
    /** Each move's NAGs, and no comments. */
    NAGS(CHESS_DETAIL_NAGS),
    /** The moves alone. */
    MOVES(CHESS_DETAIL_MOVES);

    private static final EnumTable<Detail> TABLE = new EnumTable<>(values(), Detail::value);

    private final int value;

    Detail(int value) {
        this.value = value;
    }

    static Detail of(int value) {
        return TABLE.get(value);
    }

    /** Returns the number that stands for this in the C interface. */
    public int value() {
        return value;
    }
}
