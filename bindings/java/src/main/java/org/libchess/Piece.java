// Generated from include/chess.h by bindings/generate.py; do not edit it.

package org.libchess;

import static org.libchess.LibChess.*;

import java.util.Optional;

/** A piece of one colour. */
public enum Piece {
    /** A white pawn. */
    WHITE_PAWN(CHESS_WHITE, CHESS_PAWN),
    /** A white knight. */
    WHITE_KNIGHT(CHESS_WHITE, CHESS_KNIGHT),
    /** A white bishop. */
    WHITE_BISHOP(CHESS_WHITE, CHESS_BISHOP),
    /** A white rook. */
    WHITE_ROOK(CHESS_WHITE, CHESS_ROOK),
    /** A white queen. */
    WHITE_QUEEN(CHESS_WHITE, CHESS_QUEEN),
    /** A white king. */
    WHITE_KING(CHESS_WHITE, CHESS_KING),
    /** A black pawn. */
    BLACK_PAWN(CHESS_BLACK, CHESS_PAWN),
    /** A black knight. */
    BLACK_KNIGHT(CHESS_BLACK, CHESS_KNIGHT),
    /** A black bishop. */
    BLACK_BISHOP(CHESS_BLACK, CHESS_BISHOP),
    /** A black rook. */
    BLACK_ROOK(CHESS_BLACK, CHESS_ROOK),
    /** A black queen. */
    BLACK_QUEEN(CHESS_BLACK, CHESS_QUEEN),
    /** A black king. */
    BLACK_KING(CHESS_BLACK, CHESS_KING);

    private static final EnumTable<Piece> TABLE = new EnumTable<>(values(), Piece::value);

    private final int value;

    // Made once, so that an answer allocates nothing.
    private final Optional<Piece> present = Optional.of(this);

    Piece(int color, int type) {
        this.value = chess_piece_pack(color, type);
    }

    static Piece of(int value) {
        return TABLE.get(value);
    }

    static Optional<Piece> optional(int value) {
        return value == CHESS_NO_PIECE ? Optional.empty() : of(value).present;
    }

    /** Returns the number that stands for this in the C interface. */
    public int value() {
        return value;
    }

    /** Returns the piece of a colour and a type. */
    public static Piece of(Color color, PieceType pieceType) {
        return Piece.of(Results.check(chess_piece_pack(color.value(), pieceType.value())));
    }

    /** Returns a piece's colour. */
    public Color color() {
        return Color.of(Results.check(chess_piece_color(value)));
    }

    /** Returns a piece's type. */
    public PieceType type() {
        return PieceType.of(Results.check(chess_piece_type(value)));
    }

    /**
     * Returns a piece's code, such as "WK" or "BP": the colour, then K, Q, R, B, H (the horse, or
     * knight) or P.
     */
    public String code() {
        return Utf8.decode(chess_piece_code(value));
    }

    /**
     * Returns the piece with a code, nothing for "", or fails with {@link ErrorCode#SYNTAX}. N for
     * the knight and lower case are read too.
     */
    public static Optional<Piece> parse(String code) {
        byte[] codeUtf8 = Utf8.encode(code);
        return Piece.optional(Results.check(chess_piece_parse(codeUtf8)));
    }

    /**
     * Does a piece ever move from one square to the other under these rules, castling aside? A
     * pawn's steps and captures all count.
     */
    public boolean fitsShape(Rules rules, Square from, Square to) {
        return Results.check(
                chess_piece_fits_shape(rules.value(), value, from.value(), to.value())) == 1;
    }
}
