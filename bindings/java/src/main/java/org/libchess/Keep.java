// Generated from include/chess.h by bindings/generate.py; do not edit it.

package org.libchess;

import static org.libchess.LibChess.*;

/** What a reader keeps of each game, besides its tags. */
public enum Keep {
    /** Keep every comment, NAG and variation. This is the default. */
    ALL(CHESS_KEEP_ALL),
    /**
     * Keep the main line with its comments and NAGs. Variations are passed over, and not validated.
     */
    MAIN_LINE(CHESS_KEEP_MAIN_LINE),
    /** Keep the main line's moves, and the tags. */
    MOVES(CHESS_KEEP_MOVES);

    private static final EnumTable<Keep> TABLE = new EnumTable<>(values(), Keep::value);

    private final int value;

    Keep(int value) {
        this.value = value;
    }

    static Keep of(int value) {
        return TABLE.get(value);
    }

    /** Returns the number that stands for this in the C interface. */
    public int value() {
        return value;
    }
}
