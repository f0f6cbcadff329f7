// Generated from include/chess.h by bindings/generate.py; do not edit it.

package org.libchess;

import static org.libchess.LibChess.*;

/** A rule set. */
public enum Rules {
    /** The FIDE Laws of Chess. */
    STANDARD(CHESS_RULES_STANDARD),
    /** The FIDE Laws with Chess960 castling. */
    CHESS960(CHESS_RULES_CHESS960),
    /**
     * There is no check, and taking any king wins. Pawns step one square and never promote, and
     * there is no castling or en passant. Any placement is a valid start. The only automatic draw
     * is a side with no move.
     */
    KING_CAPTURE(CHESS_RULES_KING_CAPTURE),
    /** As {@link Rules#KING_CAPTURE}, and a pawn on its starting row may step two empty squares. */
    KING_CAPTURE_DOUBLE_STEP(CHESS_RULES_KING_CAPTURE_DOUBLE_STEP),
    /**
     * A captured piece goes to the capturer's pocket, and dropping it on an empty square is a move.
     */
    CRAZYHOUSE(CHESS_RULES_CRAZYHOUSE),
    /** A capture explodes the capturer and all but the pawns around it. Exploding the king wins. */
    ATOMIC(CHESS_RULES_ATOMIC),
    /** Captures are compulsory, the king is an ordinary piece, and a side with no move wins. */
    ANTICHESS(CHESS_RULES_ANTICHESS),
    /** A side's third check wins. */
    THREE_CHECK(CHESS_RULES_THREE_CHECK),
    /** A king that reaches d4, e4, d5 or e5 wins. */
    KING_OF_THE_HILL(CHESS_RULES_KING_OF_THE_HILL),
    /** White has 36 pawns and no king. It wins by mate, and Black by capturing everything. */
    HORDE(CHESS_RULES_HORDE),
    /** The kings race to the eighth rank, and giving check is illegal. */
    RACING_KINGS(CHESS_RULES_RACING_KINGS);

    private static final EnumTable<Rules> TABLE = new EnumTable<>(values(), Rules::value);

    private final int value;

    Rules(int value) {
        this.value = value;
    }

    static Rules of(int value) {
        return TABLE.get(value);
    }

    /** Returns the number that stands for this in the C interface. */
    public int value() {
        return value;
    }

    /** Returns the name that PGN's Variant tag has for a rule set, such as "Three-check". */
    public String pgnName() {
        Buffers.Call<byte[]> call = (out, capacity) -> chess_rules_pgn_name(value, out, capacity);
        return Buffers.text(call);
    }

    /**
     * Returns the rule set with a name as PGN, Lichess or UCI has it, such as "Three-check",
     * "threeCheck" or "3check". Any other name is {@link ErrorCode#UNSUPPORTED}.
     */
    public static Rules parse(String name) {
        byte[] nameUtf8 = Utf8.encode(name);
        return Rules.of(Results.check(chess_rules_parse(nameUtf8)));
    }

    /**
     * Returns the rule set that a FEN implies: Chess960 for castling rights that only it has,
     * crazyhouse for pockets, three-check for a count of checks, and otherwise standard. A FEN that
     * none of these can read fails as it does under standard rules.
     */
    public static Rules ofFen(String fen) {
        byte[] fenUtf8 = Utf8.encode(fen);
        return Rules.of(Results.check(chess_rules_of_fen(fenUtf8)));
    }
}
