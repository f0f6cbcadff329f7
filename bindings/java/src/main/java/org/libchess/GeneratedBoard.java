// Generated from include/chess.h by bindings/generate.py; do not edit it.

package org.libchess;

import static org.libchess.LibChess.*;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** The methods of {@link Board} that only pass values through. */
abstract class GeneratedBoard {
    final Handle handle;

    GeneratedBoard(Handle handle) {
        this.handle = handle;
    }

    /** Returns the piece on a square, or nothing. */
    public Optional<Piece> pieceAt(Square square) {
        return Piece.optional(handle.check(chess_game_piece_at(handle.value, square.value())));
    }

    /** Returns the colour of the piece on a square, or nothing. */
    public Optional<Color> colorAt(Square square) {
        int result = chess_game_color_at(handle.value, square.value());
        if (handle.keep(result) == CHESS_ERROR_EMPTY_SQUARE) {
            return Optional.empty();
        }
        return Optional.of(Color.of(handle.check(result)));
    }

    /** Returns the piece, or nothing, on each of the 64 squares. */
    List<Optional<Piece>> cells() {
        Buffers.Call<int[]> call =
                (out, capacity) -> handle.keep(chess_game_board(handle.value, out, capacity));
        return Buffers.list(item ->
                item == CHESS_NO_PIECE ? Optional.empty() : Optional.of(Piece.of(item)), call);
    }

    /** Returns a side's pieces as pairs: a piece, then its square. The length counts both. */
    List<Integer> piecePairs(Color color) {
        Buffers.Call<int[]> call = (out, capacity) ->
                handle.keep(chess_game_pieces(handle.value, color.value(), out, capacity));
        return Buffers.list(item -> item, call);
    }

    /**
     * Returns the squares of a side's pieces of one type, as bits: a1 is the lowest, and h8 the
     * highest.
     */
    public long bitboard(Color color, PieceType pieceType) {
        long[] stored = {0};
        handle.check(chess_game_bitboard(handle.value, color.value(), pieceType.value(), stored));
        return stored[0];
    }

    /** Returns the square of a side's king, or nothing unless it has exactly one. */
    public Optional<Square> kingSquare(Color color) {
        int result = chess_game_king_square(handle.value, color.value());
        if (handle.keep(result) == CHESS_ERROR_NOT_FOUND) {
            return Optional.empty();
        }
        return Optional.of(Square.of(handle.check(result)));
    }

    /** Does a side have the right to castle on a wing? Castling need not be legal now. */
    public boolean hasCastlingRight(Color color, Wing wing) {
        return handle.check(
                chess_game_has_castling_right(handle.value, color.value(), wing.value())) == 1;
    }

    /**
     * Returns the square of the rook with which a side has the right to castle on a wing, or
     * nothing if it has no such right.
     */
    public Optional<Square> castlingRook(Color color, Wing wing) {
        int result = chess_game_castling_rook(handle.value, color.value(), wing.value());
        if (handle.keep(result) == CHESS_ERROR_NOT_FOUND) {
            return Optional.empty();
        }
        return Optional.of(Square.of(handle.check(result)));
    }

    /** Returns the square to which a pawn can legally capture en passant, or nothing. */
    public Optional<Square> enPassantSquare() {
        int result = chess_game_en_passant_square(handle.value);
        if (handle.keep(result) == CHESS_ERROR_NOT_FOUND) {
            return Optional.empty();
        }
        return Optional.of(Square.of(handle.check(result)));
    }

    /**
     * Returns the board as nine lines, with {@code color} at the bottom, in a DiagramStyle. Two
     * more give any pockets or counts of checks.
     */
    public String diagram(Color color, DiagramStyle style) {
        Buffers.Call<byte[]> call = (out, capacity) -> handle.keep(
                chess_game_diagram(handle.value, color.value(), style.value(), out, capacity));
        return Buffers.text(call);
    }

    /**
     * Is the side to move in check? There is no check in antichess, or under king-capture rules.
     */
    public boolean isCheck() {
        return handle.check(chess_game_is_check(handle.value)) == 1;
    }

    /** Returns the squares of the pieces that give check. */
    public List<Square> checkers() {
        Buffers.Call<int[]> call =
                (out, capacity) -> handle.keep(chess_game_checkers(handle.value, out, capacity));
        return Buffers.list(Square::of, call);
    }

    /** Returns the squares of a side's pieces that attack or guard a square, pinned or not. */
    public List<Square> attackers(Square square, Color color) {
        Buffers.Call<int[]> call = (out, capacity) -> handle.keep(
                chess_game_attackers(handle.value, square.value(), color.value(), out, capacity));
        return Buffers.list(Square::of, call);
    }

    /**
     * Returns a side's pins as pairs: the square of a piece that is pinned to its king, then that
     * of its pinner. The length counts both. There are no pins where there is no check.
     */
    List<Integer> pinPairs(Color color) {
        Buffers.Call<int[]> call = (out, capacity) ->
                handle.keep(chess_game_pins(handle.value, color.value(), out, capacity));
        return Buffers.list(item -> item, call);
    }

    /**
     * Returns the squares that the piece on a square could step to or capture on, with no regard to
     * the turn, check, castling or en passant. Fails with {@link ErrorCode#EMPTY_SQUARE} if there
     * is no piece. For what can be played now, use {@link Game#legalMoves}.
     */
    public List<Square> targets(Square square) {
        Buffers.Call<int[]> call = (out, capacity) ->
                handle.keep(chess_game_targets(handle.value, square.value(), out, capacity));
        return Buffers.list(Square::of, call);
    }

    /** Returns the targets of a piece that is imagined on a square. */
    public List<Square> targets(Piece piece, Square square) {
        Buffers.Call<int[]> call = (out, capacity) -> handle.keep(
                chess_game_targets_of(handle.value, piece.value(), square.value(), out, capacity));
        return Buffers.list(Square::of, call);
    }

    /** Does a piece stand strictly between two squares? None does if they share no line. */
    public boolean isPathBlocked(Square from, Square to) {
        return handle.check(
                chess_game_is_path_blocked(handle.value, from.value(), to.value())) == 1;
    }

    /**
     * Returns the position's key in the Polyglot opening book format. As that format says, an en
     * passant square counts when a pawn attacks it, even if the capture is not legal. Pockets,
     * promoted pieces and checks that have been given change the key.
     */
    public long hash() {
        long[] stored = {0};
        handle.check(chess_game_hash(handle.value, stored));
        return stored[0];
    }

    /** Counts the pieces of a type in a side's pocket. Under rules without drops there are none. */
    public int pocket(Color color, PieceType pieceType) {
        return handle.check(chess_game_pocket(handle.value, color.value(), pieceType.value()));
    }

    /** Does a square hold a piece that would go to a pocket as a pawn, since it was one? */
    public boolean isPromoted(Square square) {
        return handle.check(chess_game_is_promoted(handle.value, square.value())) == 1;
    }

    /**
     * Returns how many more checks a side must give to win, or nothing under rules that do not
     * count them.
     */
    public OptionalInt remainingChecks(Color color) {
        int result = chess_game_remaining_checks(handle.value, color.value());
        if (handle.keep(result) == CHESS_ERROR_NOT_FOUND) {
            return OptionalInt.empty();
        }
        return OptionalInt.of(handle.check(result));
    }

    /**
     * Does a side have the pieces to mate, if the other helps? It judges material only, not where
     * the pieces stand. Under king-capture rules the answer is always yes.
     */
    public boolean hasMatingMaterial(Color color) {
        return handle.check(chess_game_has_mating_material(handle.value, color.value())) == 1;
    }
}
