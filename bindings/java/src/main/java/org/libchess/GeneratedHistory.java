// Generated from include/chess.h by bindings/generate.py; do not edit it.

package org.libchess;

import static org.libchess.LibChess.*;

import java.util.List;
import java.util.Optional;

/** The methods of {@link History} that only pass values through. */
abstract class GeneratedHistory {
    final Handle handle;

    GeneratedHistory(Handle handle) {
        this.handle = handle;
    }

    /** Returns the current ply: the number of moves that lead to it. */
    public int ply() {
        return handle.check(chess_game_ply(handle.value));
    }

    /** Returns the ply that redoing every move leads to. */
    public int lastPly() {
        return handle.check(chess_game_last_ply(handle.value));
    }

    /** Returns the moves that lead to the current point. */
    public List<Move> moves() {
        Buffers.Call<int[]> call =
                (out, capacity) -> handle.keep(chess_game_history(handle.value, out, capacity));
        return Buffers.list(Move::new, call);
    }

    /** Returns those moves in SAN, with a space between each two. */
    String joinedSan() {
        Buffers.Call<byte[]> call =
                (out, capacity) -> handle.keep(chess_game_history_san(handle.value, out, capacity));
        return Buffers.text(call);
    }

    /**
     * Returns the SAN of the move that was played at an earlier ply, or fails with {@link
     * ErrorCode#NOT_FOUND}.
     */
    public String sanAt(int ply) {
        Buffers.Call<byte[]> call =
                (out, capacity) -> handle.keep(chess_game_san_at(handle.value, ply, out, capacity));
        return Buffers.text(call);
    }

    /**
     * Returns the pieces of one colour that have been captured or have exploded, in the order in
     * which they fell. In crazyhouse a piece may fall any number of times.
     */
    public List<Piece> captured(Color color) {
        Buffers.Call<int[]> call = (out, capacity) ->
                handle.keep(chess_game_captured(handle.value, color.value(), out, capacity));
        return Buffers.list(Piece::of, call);
    }

    /** Takes back the last move and returns it, or nothing if there is none. */
    public Optional<Move> undo() {
        int result = chess_game_undo(handle.value);
        if (handle.keep(result) == CHESS_ERROR_NOT_FOUND) {
            return Optional.empty();
        }
        return Optional.of(new Move(handle.check(result)));
    }

    /**
     * Plays again the move that was last taken back and returns it, or nothing if there is none.
     */
    public Optional<Move> redo() {
        int result = chess_game_redo(handle.value);
        if (handle.keep(result) == CHESS_ERROR_NOT_FOUND) {
            return Optional.empty();
        }
        return Optional.of(new Move(handle.check(result)));
    }

    /**
     * Undoes or redoes moves until the game is at a ply. One past the last is {@link
     * ErrorCode#NOT_FOUND}.
     */
    public void goTo(int ply) {
        handle.check(chess_game_go_to(handle.value, ply));
    }

    /**
     * Returns the facts of the move that was played at an earlier ply, or fails with {@link
     * ErrorCode#NOT_FOUND}.
     */
    public MoveFacts describeAt(int ply) {
        Buffers.Call<int[]> call = (out, capacity) ->
                handle.keep(chess_game_describe_at(handle.value, ply, out, capacity));
        return new MoveFacts(Buffers.array(int[]::new, call));
    }

    /**
     * Returns the piece that the move at an earlier ply put in the mover's pocket, or nothing. A
     * ply without a move is {@link ErrorCode#NOT_FOUND}.
     */
    public Optional<Piece> pocketedAt(int ply) {
        return Piece.optional(handle.check(chess_game_pocketed_at(handle.value, ply)));
    }

    /**
     * Returns what the move that was played at an earlier ply exploded, or fails with {@link
     * ErrorCode#NOT_FOUND}.
     */
    List<Integer> explosionPairsAt(int ply) {
        Buffers.Call<int[]> call = (out, capacity) ->
                handle.keep(chess_game_explosion_at(handle.value, ply, out, capacity));
        return Buffers.list(item -> item, call);
    }

    /** Returns the FEN of the position at ply 0. */
    public String startFen() {
        Buffers.Call<byte[]> call =
                (out, capacity) -> handle.keep(chess_game_start_fen(handle.value, out, capacity));
        return Buffers.text(call);
    }
}
