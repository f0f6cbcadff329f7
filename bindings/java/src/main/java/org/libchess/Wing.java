// Generated from include/chess.h by bindings/generate.py; do not edit it.

package org.libchess;

import static org.libchess.LibChess.*;

/** The side of the king on which it castles. */
public enum Wing {
    /** The side of the king towards the h-file. */
    KINGSIDE(CHESS_WING_KINGSIDE),
    /** The side of the king towards the a-file. */
    QUEENSIDE(CHESS_WING_QUEENSIDE);

    private static final EnumTable<Wing> TABLE = new EnumTable<>(values(), Wing::value);

    private final int value;

    Wing(int value) {
        this.value = value;
    }

    static Wing of(int value) {
        return TABLE.get(value);
    }

    /** Returns the number that stands for this in the C interface. */
    public int value() {
        return value;
    }
}
