package org.libchess;

import static org.libchess.LibChess.*;
import static org.libchess.Results.check;

/**
 * An immutable move, which belongs to no game and need not be legal. Castling is e1g1 under
 * standard rules, and the king onto its rook in Chess960. {@link Game#parseMove} reads one.
 */
public final class Move extends GeneratedMove {
    /**
     * The null move: a pass in a game record. A variation may hold it, but it cannot be played. It
     * has no squares, and gives a1 for both.
     */
    public static final Move NULL = new Move(CHESS_NO_MOVE);

    Move(int value) {
        super(value);
    }

    /** Returns the move from one square to another. */
    public static Move of(Square from, Square to) {
        return new Move(check(chess_move_pack(from.value(), to.value(), CHESS_NO_PIECE)));
    }

    /**
     * Returns a promotion.
     *
     * @throws ChessException if the type is the pawn or the king
     */
    public static Move of(Square from, Square to, PieceType promotion) {
        return new Move(check(chess_move_pack(from.value(), to.value(), promotion.value())));
    }

    /**
     * Returns the drop of a piece from the pocket, as in crazyhouse.
     *
     * @throws ChessException if the type is the king
     */
    public static Move drop(PieceType type, Square square) {
        return new Move(check(chess_move_pack_drop(type.value(), square.value())));
    }

    /** Returns a promotion to a king, as in antichess. */
    public static Move kingPromotion(Square from, Square to) {
        return new Move(check(chess_move_pack_king_promotion(from.value(), to.value())));
    }

    /**
     * Returns the move with a {@link #value}.
     *
     * @throws ChessException if the number is no move
     */
    public static Move fromValue(int value) {
        // Of the accessors, only this one checks the whole number.
        check(chess_move_promotion(value));
        return new Move(value);
    }

    /**
     * Returns the move that UCI text such as "e2e4", "e7e8q" or "0000" spells, legal or not.
     *
     * @throws ChessException if the text is no such move
     */
    public static Move fromUci(String uci) {
        return new Move(check(chess_move_from_uci(Utf8.encode(uci))));
    }

    /** Every {@link #index} is below this. */
    public static final int INDEX_COUNT = CHESS_MOVE_INDEX_COUNT;

    /** Returns the move that has an {@link #index}. */
    public static Move fromIndex(int index) {
        return new Move(check(chess_move_from_index(index)));
    }

    /** Returns the number that stands for this in the C interface. It fits in 15 bits. */
    public int value() {
        return value;
    }

    /** Tells whether it is the {@linkplain #NULL null move}. */
    public boolean isNull() {
        return value == CHESS_NO_MOVE;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Move && ((Move) other).value == value;
    }

    @Override
    public int hashCode() {
        return value;
    }
}
