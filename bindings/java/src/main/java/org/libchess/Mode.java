// Generated from include/chess.h by bindings/generate.py; do not edit it.

package org.libchess;

import static org.libchess.LibChess.*;

/** Whether a game is being played or studied. */
public enum Mode {
    /**
     * The current point is on the main line, queries stop there, and a move drops what follows.
     * This is the default.
     */
    PLAY(CHESS_MODE_PLAY),
    /** The current point may be on any line, and a move drops nothing. */
    STUDY(CHESS_MODE_STUDY);

    private static final EnumTable<Mode> TABLE = new EnumTable<>(values(), Mode::value);

    private final int value;

    Mode(int value) {
        this.value = value;
    }

    static Mode of(int value) {
        return TABLE.get(value);
    }

    /** Returns the number that stands for this in the C interface. */
    public int value() {
        return value;
    }
}
