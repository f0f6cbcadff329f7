// Generated from include/chess.h by bindings/generate.py; do not edit it.

package org.libchess;

import static org.libchess.LibChess.*;

import java.util.List;

/** The methods of {@link Variation} that only pass values through. */
abstract class GeneratedVariation extends Line {
    GeneratedVariation(Handle handle, int number) {
        super(handle, number);
    }

    /** Returns a variation's own moves. */
    public List<Move> moves() {
        Buffers.Call<int[]> call = (out, capacity) ->
                handle.keep(chess_game_variation_moves(handle.value, number, out, capacity));
        return Buffers.list(Move::new, call);
    }

    /** Returns the line that a variation leaves. */
    public Line parent() {
        return Line.of(handle, handle.check(chess_game_variation_parent(handle.value, number)));
    }

    /**
     * Returns the ply at which a variation leaves its parent: that at which its first move is
     * played.
     */
    public int firstPly() {
        return handle.check(chess_game_variation_ply(handle.value, number));
    }

    /**
     * Adds a move to the end of a variation.
     *
     * @throws IllegalMoveException if a move is refused
     */
    public void extend(Move move) {
        int result = chess_game_extend_variation(handle.value, number, move.value());
        Refusals.check(handle, result, number, CHESS_END_OF_LINE, new int[] {move.value()}, 0);
        handle.check(result);
    }

    /**
     * Moves a variation by some places among its siblings: -1 is up, and 1 is down. A place past
     * the first or the last is {@link ErrorCode#NOT_FOUND}.
     */
    public void shift(int places) {
        handle.check(chess_game_shift_variation(handle.value, number, places));
    }

    /**
     * Removes a variation, with its annotations and its own variations. If the current point is in
     * it, the game goes back to where it began.
     */
    public void remove() {
        handle.check(chess_game_remove_variation(handle.value, number));
    }

    /**
     * Returns a new game of the moves that lead to the end of a variation, for its positions and
     * its SAN. It has {@link DrawPolicy#ON_CLAIM}, and no tags or annotations.
     */
    public Game follow() {
        return new Game(handle.check(chess_game_follow_variation(handle.value, number)));
    }

    /**
     * Makes a study's variation the continuation of the line that it left. The old continuation
     * becomes the first variation there, under the promoted one's number. Annotations go with their
     * moves, and the current point stays on its move.
     */
    public void promote() {
        handle.check(chess_game_promote_variation(handle.value, number));
    }
}
