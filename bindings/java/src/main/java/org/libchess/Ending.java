// Generated from include/chess.h by bindings/generate.py; do not edit it.

package org.libchess;

import static org.libchess.LibChess.*;

import java.util.Optional;

/** Why a game is over. */
public enum Ending {
    /** The side to move is in check and has no legal move. */
    CHECKMATE(CHESS_ENDING_CHECKMATE),
    /** A king was taken, under king-capture rules. */
    KING_CAPTURED(CHESS_ENDING_KING_CAPTURED),
    /** The side to move is not in check and has no legal move. */
    STALEMATE(CHESS_ENDING_STALEMATE),
    /** Neither side has the pieces to mate. */
    INSUFFICIENT_MATERIAL(CHESS_ENDING_INSUFFICIENT_MATERIAL),
    /** The same position has stood five times. */
    FIVEFOLD_REPETITION(CHESS_ENDING_FIVEFOLD_REPETITION),
    /** Each side has made 75 moves without a capture or a pawn move. */
    SEVENTY_FIVE_MOVES(CHESS_ENDING_SEVENTY_FIVE_MOVES),
    /** The same position has stood three times. */
    THREEFOLD_REPETITION(CHESS_ENDING_THREEFOLD_REPETITION),
    /** Each side has made 50 moves without a capture or a pawn move. */
    FIFTY_MOVES(CHESS_ENDING_FIFTY_MOVES),
    /** The players agreed to a draw. */
    AGREEMENT(CHESS_ENDING_AGREEMENT),
    /** A player resigned. */
    RESIGNATION(CHESS_ENDING_RESIGNATION),
    /** A player ran out of time. */
    TIMEOUT(CHESS_ENDING_TIMEOUT),
    /** A game record gives the result but not its cause. */
    RECORDED(CHESS_ENDING_RECORDED),
    /** No series of legal moves leads to mate, under {@link DrawPolicy#EXACT}. */
    DEAD_POSITION(CHESS_ENDING_DEAD_POSITION),
    /** An arbiter decided the result. */
    ADJUDICATION(CHESS_ENDING_ADJUDICATION),
    /** The game was called off, and has no winner. */
    ABORTED(CHESS_ENDING_ABORTED),
    /**
     * A variant's own way to end, such as an exploded king or a third check. It is a win, but for a
     * race that both kings finish.
     */
    VARIANT(CHESS_ENDING_VARIANT);

    private static final EnumTable<Ending> TABLE = new EnumTable<>(values(), Ending::value);

    private final int value;

    // Made once, so that an answer allocates nothing.
    private final Optional<Ending> present = Optional.of(this);

    Ending(int value) {
        this.value = value;
    }

    static Ending of(int value) {
        return TABLE.get(value);
    }

    static Optional<Ending> optional(int value) {
        return value == CHESS_ENDING_NONE ? Optional.empty() : of(value).present;
    }

    /** Returns the number that stands for this in the C interface. */
    public int value() {
        return value;
    }
}
