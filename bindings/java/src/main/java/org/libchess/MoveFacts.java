package org.libchess;

import static org.libchess.LibChess.*;

import java.util.Arrays;
import java.util.Optional;

/** What a move does: all that a board needs to animate it. It is immutable. */
public final class MoveFacts {
    private final int[] facts;

    MoveFacts(int[] facts) {
        this.facts = facts;
    }

    /** Returns the move as the history records it. */
    public Move move() {
        return new Move(facts[CHESS_FACT_MOVE]);
    }

    /** Returns the side that moves. */
    public Color color() {
        return Color.of(facts[CHESS_FACT_COLOR]);
    }

    /** Returns the piece that moves, or nothing for a null move. */
    public Optional<Piece> piece() {
        return Piece.optional(facts[CHESS_FACT_PIECE]);
    }

    /** Returns the square that it leaves, or nothing for a drop or a null move. */
    public Optional<Square> from() {
        return Square.optional(facts[CHESS_FACT_FROM]);
    }

    /**
     * Returns the square that it ends on, or nothing for a null move. In Chess960 castling it is
     * not the move's own target.
     */
    public Optional<Square> to() {
        return Square.optional(facts[CHESS_FACT_TO]);
    }

    /** Returns the piece that is captured, if any. */
    public Optional<Piece> captured() {
        return Piece.optional(facts[CHESS_FACT_CAPTURED]);
    }

    /** Returns the square of the piece that is captured, if any. */
    public Optional<Square> capturedOn() {
        return Square.optional(facts[CHESS_FACT_CAPTURED_ON]);
    }

    /** Returns, in castling, the square that the rook leaves. */
    public Optional<Square> rookFrom() {
        return Square.optional(facts[CHESS_FACT_ROOK_FROM]);
    }

    /** Returns, in castling, the square that the rook ends on. */
    public Optional<Square> rookTo() {
        return Square.optional(facts[CHESS_FACT_ROOK_TO]);
    }

    /** Returns the type that the pawn becomes, if any. */
    public Optional<PieceType> promotion() {
        return PieceType.optional(facts[CHESS_FACT_PROMOTION]);
    }

    /** Tells whether it captures en passant. */
    public boolean isEnPassant() {
        return facts[CHESS_FACT_EN_PASSANT] == 1;
    }

    /** Tells whether it gives check, mate included. */
    public boolean isCheck() {
        return facts[CHESS_FACT_CHECK] == 1;
    }

    /** Tells whether it mates. */
    public boolean isCheckmate() {
        return facts[CHESS_FACT_CHECKMATE] == 1;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof MoveFacts && Arrays.equals(((MoveFacts) other).facts, facts);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(facts);
    }

    @Override
    public String toString() {
        return "MoveFacts[" + move() + "]";
    }
}
