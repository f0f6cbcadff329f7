// Generated from include/chess.h by bindings/generate.py; do not edit it.

package org.libchess;

import static org.libchess.LibChess.*;

/** Why a call failed, or a move is refused. */
public enum ErrorCode {
    /** The game is over. */
    GAME_OVER(CHESS_ERROR_GAME_OVER),
    /** The handle was freed, was never issued, or is of another kind. */
    BAD_HANDLE(CHESS_ERROR_BAD_HANDLE),
    /** A pointer is null, or a number is out of range. */
    BAD_ARGUMENT(CHESS_ERROR_BAD_ARGUMENT),
    /** The text cannot be read. */
    SYNTAX(CHESS_ERROR_SYNTAX),
    /** The position can be read, but not played under these rules. */
    BAD_POSITION(CHESS_ERROR_BAD_POSITION),
    /** The text fits more than one legal move. */
    AMBIGUOUS_MOVE(CHESS_ERROR_AMBIGUOUS_MOVE),
    /** One of the library's limits would be exceeded. */
    LIMIT(CHESS_ERROR_LIMIT),
    /** An allocation failed. */
    OUT_OF_MEMORY(CHESS_ERROR_OUT_OF_MEMORY),
    /**
     * A bug in the library stopped the call. From then on the handle that it was using gives this
     * error, until it is freed. Other handles are unharmed.
     */
    INTERNAL(CHESS_ERROR_INTERNAL),
    /** There is no such item: for example, no move to undo. */
    NOT_FOUND(CHESS_ERROR_NOT_FOUND),
    /** A file cannot be opened or read. */
    IO(CHESS_ERROR_IO),
    /** More input is needed first. */
    NEED_INPUT(CHESS_ERROR_NEED_INPUT),
    /** The input is in a variant or a format that this version does not know. */
    UNSUPPORTED(CHESS_ERROR_UNSUPPORTED),
    /** Saved data, a book or a table is cut short or damaged. */
    CORRUPT(CHESS_ERROR_CORRUPT),
    /** A draw cannot be agreed before each side has moved. */
    TOO_EARLY(CHESS_ERROR_TOO_EARLY),
    /** That draw cannot be claimed. */
    NO_CLAIM(CHESS_ERROR_NO_CLAIM),
    /** The game is not at the ply that the caller expected. */
    WRONG_PLY(CHESS_ERROR_WRONG_PLY),
    /** The piece belongs to the side to move, but has no legal move. */
    NO_LEGAL_MOVE(CHESS_ERROR_NO_LEGAL_MOVE),
    /** The player is searching. */
    BUSY(CHESS_ERROR_BUSY),
    /** A square, row or column is off the board. */
    OFF_BOARD(CHESS_ERROR_OFF_BOARD),
    /** There is no piece on the starting square. */
    EMPTY_SQUARE(CHESS_ERROR_EMPTY_SQUARE),
    /** The piece belongs to the side that is waiting. */
    WRONG_TURN(CHESS_ERROR_WRONG_TURN),
    /** The target holds a piece of the mover's colour, or is the starting square. */
    OWN_PIECE(CHESS_ERROR_OWN_PIECE),
    /** The piece does not move that way. */
    WRONG_SHAPE(CHESS_ERROR_WRONG_SHAPE),
    /** Another piece is in the way. */
    PATH_BLOCKED(CHESS_ERROR_PATH_BLOCKED),
    /** The king has no right to castle on that side. */
    NO_CASTLING_RIGHT(CHESS_ERROR_NO_CASTLING_RIGHT),
    /** The king would castle out of, through or into check. */
    CASTLING_THROUGH_CHECK(CHESS_ERROR_CASTLING_THROUGH_CHECK),
    /** The mover's king would be in check. */
    KING_IN_CHECK(CHESS_ERROR_KING_IN_CHECK),
    /** A pawn reaches the last row, and the move does not say what it becomes. */
    PROMOTION_REQUIRED(CHESS_ERROR_PROMOTION_REQUIRED),
    /** The move does not promote, or not to that piece. */
    BAD_PROMOTION(CHESS_ERROR_BAD_PROMOTION),
    /** The text is a move, but fits no piece of the side to move. */
    NO_SUCH_MOVE(CHESS_ERROR_NO_SUCH_MOVE),
    /** A signal interrupted the wait for input. Nothing is lost, and the call can be made again. */
    INTERRUPTED(CHESS_ERROR_INTERRUPTED),
    /** The call needs a game in study mode. */
    WRONG_MODE(CHESS_ERROR_WRONG_MODE),
    /** Two games differ in their rules or their starting position. */
    WRONG_START(CHESS_ERROR_WRONG_START),
    /** The call needs a game with clocks. */
    NO_CLOCK(CHESS_ERROR_NO_CLOCK),
    /** The time control cannot be changed, since the clock has been started. */
    CLOCK_STARTED(CHESS_ERROR_CLOCK_STARTED),
    /** The game has changed since the revision that a request was made for, or counts none. */
    WRONG_REVISION(CHESS_ERROR_WRONG_REVISION),
    /** An outside engine's process has ended. */
    ENGINE_ENDED(CHESS_ERROR_ENGINE_ENDED),
    /** An outside engine did not answer in time. */
    ENGINE_SILENT(CHESS_ERROR_ENGINE_SILENT),
    /** An outside engine wrote far more than an answer needs. */
    ENGINE_FLOOD(CHESS_ERROR_ENGINE_FLOOD),
    /** An outside engine answered with an illegal move. */
    ENGINE_MOVE(CHESS_ERROR_ENGINE_MOVE),
    /** The side to move can capture, and so must. */
    CAPTURE_REQUIRED(CHESS_ERROR_CAPTURE_REQUIRED),
    /** The capture would explode the mover's own king. */
    OWN_KING_EXPLODES(CHESS_ERROR_OWN_KING_EXPLODES),
    /** The move would give check, under rules that forbid it. */
    CHECK_FORBIDDEN(CHESS_ERROR_CHECK_FORBIDDEN),
    /** The mover's pocket holds no such piece. */
    NOT_IN_POCKET(CHESS_ERROR_NOT_IN_POCKET),
    /** The drop is on a square that is not empty, of a pawn on a back rank, or of a king. */
    BAD_DROP(CHESS_ERROR_BAD_DROP);

    private static final EnumTable<ErrorCode> TABLE = new EnumTable<>(values(), ErrorCode::value);

    private final int value;

    ErrorCode(int value) {
        this.value = value;
    }

    static ErrorCode of(int value) {
        return TABLE.get(value);
    }

    /** Returns the number that stands for this in the C interface. */
    public int value() {
        return value;
    }

    /** Returns what sort of error it is. */
    public ErrorKind kind() {
        return ErrorKind.of(Results.check(chess_error_kind(value)));
    }

    /** Returns its name in the C interface, such as {@code CHESS_ERROR_SYNTAX}. */
    public String nativeName() {
        return Utf8.decode(chess_error_name(value));
    }

    /** Returns what an error means, as a short English phrase. */
    public String message() {
        return Utf8.decode(chess_error_message(value));
    }
}
