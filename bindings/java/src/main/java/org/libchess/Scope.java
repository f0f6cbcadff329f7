// Generated from include/chess.h by bindings/generate.py; do not edit it.

package org.libchess;

import static org.libchess.LibChess.*;

/** Which of a game's moves are written as PGN. */
public enum Scope {
    /** The main line with every variation. */
    TREE(CHESS_SCOPE_TREE),
    /** The main line alone. */
    MAIN_LINE(CHESS_SCOPE_MAIN_LINE),
    /** The moves that lead to the current point. */
    PATH(CHESS_SCOPE_PATH);

    private static final EnumTable<Scope> TABLE = new EnumTable<>(values(), Scope::value);

    private final int value;

    Scope(int value) {
        this.value = value;
    }

    static Scope of(int value) {
        return TABLE.get(value);
    }

    /** Returns the number that stands for this in the C interface. */
    public int value() {
        return value;
    }
}
