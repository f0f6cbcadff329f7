// Generated from include/chess.h by bindings/generate.py; do not edit it.

package org.libchess;

import static org.libchess.LibChess.*;

/** Whether a game is over, and who won. */
public enum Status {
    /** The game goes on. */
    IN_PROGRESS(CHESS_STATUS_IN_PROGRESS),
    /** White has won. */
    WHITE_WON(CHESS_STATUS_WHITE_WON),
    /** Black has won. */
    BLACK_WON(CHESS_STATUS_BLACK_WON),
    /** The game is drawn. */
    DRAW(CHESS_STATUS_DRAW);

    private static final EnumTable<Status> TABLE = new EnumTable<>(values(), Status::value);

    private final int value;

    Status(int value) {
        this.value = value;
    }

    static Status of(int value) {
        return TABLE.get(value);
    }

    /** Returns the number that stands for this in the C interface. */
    public int value() {
        return value;
    }
}
