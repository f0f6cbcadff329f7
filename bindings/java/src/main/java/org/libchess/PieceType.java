// Generated from include/chess.h by bindings/generate.py; do not edit it.

package org.libchess;

import static org.libchess.LibChess.*;

import java.util.Optional;

/** A piece without its colour. */
public enum PieceType {
    /** The pawn's type. */
    PAWN(CHESS_PAWN),
    /** The knight's type. */
    KNIGHT(CHESS_KNIGHT),
    /** The bishop's type. */
    BISHOP(CHESS_BISHOP),
    /** The rook's type. */
    ROOK(CHESS_ROOK),
    /** The queen's type. */
    QUEEN(CHESS_QUEEN),
    /** The king's type. */
    KING(CHESS_KING);

    private static final EnumTable<PieceType> TABLE = new EnumTable<>(values(), PieceType::value);

    private final int value;

    // Made once, so that an answer allocates nothing.
    private final Optional<PieceType> present = Optional.of(this);

    PieceType(int value) {
        this.value = value;
    }

    static PieceType of(int value) {
        return TABLE.get(value);
    }

    static Optional<PieceType> optional(int value) {
        return value == CHESS_NO_PIECE ? Optional.empty() : of(value).present;
    }

    /** Returns the number that stands for this in the C interface. */
    public int value() {
        return value;
    }
}
