// Generated from include/chess.h by bindings/generate.py; do not edit it.

package org.libchess;

import static org.libchess.LibChess.*;

/** What a result means to Java, by the kind of its error. */
final class Verdicts {
    private Verdicts() {}

    /** Is it a verdict on a move, which a call that takes one throws as illegal? */
    static boolean isRefusal(long result) {
        if (result >= 0) {
            return false;
        }
        int kind = chess_error_kind((int) result);
        return kind == CHESS_KIND_REFUSED_MOVE
                || kind == CHESS_KIND_GAME_OVER || kind == CHESS_KIND_BAD_TEXT;
    }

    /** Is it a fault of a position, which an {@code explain} function describes? */
    static boolean isBadSetup(long result) {
        if (result >= 0) {
            return false;
        }
        int kind = chess_error_kind((int) result);
        return kind == CHESS_KIND_BAD_TEXT || kind == CHESS_KIND_BAD_INPUT;
    }

    /** Is it the use of a closed object, which is an IllegalStateException? */
    static boolean isClosed(long result) {
        if (result >= 0) {
            return false;
        }
        int kind = chess_error_kind((int) result);
        return kind == CHESS_KIND_BAD_HANDLE;
    }
}
