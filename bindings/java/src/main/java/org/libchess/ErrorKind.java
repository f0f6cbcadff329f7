// Generated from include/chess.h by bindings/generate.py; do not edit it.

package org.libchess;

import static org.libchess.LibChess.*;

/** What sort of error a code is. */
public enum ErrorKind {
    /** Zero or more, which is no error. */
    NONE(CHESS_KIND_NONE),
    /**
     * The rules refuse a move, or a piece that is picked up. A square that is off the board or
     * empty has this kind in any call.
     */
    REFUSED_MOVE(CHESS_KIND_REFUSED_MOVE),
    /** The rules refuse a draw that is agreed or claimed. */
    REFUSED_DRAW(CHESS_KIND_REFUSED_DRAW),
    /** The call needs a game that is not over. */
    GAME_OVER(CHESS_KIND_GAME_OVER),
    /** A text cannot be read. */
    BAD_TEXT(CHESS_KIND_BAD_TEXT),
    /** A position, a record or a save cannot be used, or is past a limit. */
    BAD_INPUT(CHESS_KIND_BAD_INPUT),
    /** The host has passed an argument that is never right. */
    BAD_ARGUMENT(CHESS_KIND_BAD_ARGUMENT),
    /** The host has passed a handle that is not live. */
    BAD_HANDLE(CHESS_KIND_BAD_HANDLE),
    /** There is no such item. */
    NOT_FOUND(CHESS_KIND_NOT_FOUND),
    /** Nothing is wrong, but the call must be made again later. */
    TRY_AGAIN(CHESS_KIND_TRY_AGAIN),
    /** The system cannot open or read a file. */
    IO(CHESS_KIND_IO),
    /** The library could not carry out the call, whatever its arguments were. */
    FAILURE(CHESS_KIND_FAILURE),
    /** An outside engine has misbehaved, and its process has been ended. */
    ENGINE(CHESS_KIND_ENGINE);

    private static final EnumTable<ErrorKind> TABLE = new EnumTable<>(values(), ErrorKind::value);

    private final int value;

    ErrorKind(int value) {
        this.value = value;
    }

    static ErrorKind of(int value) {
        return TABLE.get(value);
    }

    /** Returns the number that stands for this in the C interface. */
    public int value() {
        return value;
    }
}
