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

    /** Removes a variation, with its annotations and its own variations. */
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
}
