// Generated from include/chess.h by bindings/generate.py; do not edit it.

package org.libchess;

import static org.libchess.LibChess.*;

/** What a table has a row for. */
public enum Rows {
    /** A row for each move of a main line, with the position before it. */
    POSITIONS(CHESS_ROWS_POSITIONS),
    /** A row for each game, with its last position. */
    GAMES(CHESS_ROWS_GAMES);

    private static final EnumTable<Rows> TABLE = new EnumTable<>(values(), Rows::value);

    private final int value;

    Rows(int value) {
        this.value = value;
    }

    static Rows of(int value) {
        return TABLE.get(value);
    }

    /** Returns the number that stands for this in the C interface. */
    public int value() {
        return value;
    }
}
