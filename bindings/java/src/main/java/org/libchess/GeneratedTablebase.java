// Generated from include/chess.h by bindings/generate.py; do not edit it.

package org.libchess;

import static org.libchess.LibChess.*;

import java.lang.ref.Reference;

/** The methods of {@link Tablebase} that only pass values through. */
abstract class GeneratedTablebase {
    final Handle handle;

    GeneratedTablebase(Handle handle) {
        this.handle = handle;
    }

    /** Adds a copy of one table, whose file has a name such as "KRvK.rtbw". */
    public void addBytes(String name, byte[] bytes) {
        byte[] nameUtf8 = Utf8.encode(name);
        handle.check(chess_tablebase_add_bytes(handle.value, nameUtf8, bytes, bytes.length));
    }

    /** Returns the most pieces that one of its tables has, kings included. */
    public int maxPieces() {
        return handle.check(chess_tablebase_max_pieces(handle.value));
    }

    /**
     * Returns the result for the side to move, if the half-move clock were 0. It is 2 for a win, 0
     * for a draw and -2 for a loss, and 1 or -1 where the fifty-move rule turns those into a draw.
     */
    public int wdl(Game game) {
        int[] stored = {0};
        int result = chess_tablebase_wdl(handle.value, game.handle.value, stored);
        Reference.reachabilityFence(game.handle);
        handle.check(result);
        return stored[0];
    }

    /**
     * Returns the plies to a capture, a pawn's move or mate, with the sign of the result. It is
     * past 100 where the fifty-move rule draws, and may be one less than the truth.
     */
    public int dtz(Game game) {
        int[] stored = {0};
        int result = chess_tablebase_dtz(handle.value, game.handle.value, stored);
        Reference.reachabilityFence(game.handle);
        handle.check(result);
        return stored[0];
    }

    /**
     * Returns the move that keeps the best result, given the game's half-move clock and
     * repetitions. The winner hurries to reset that clock, and the loser puts it off.
     */
    public Move bestMove(Game game) {
        int result = chess_tablebase_best_move(handle.value, game.handle.value);
        Reference.reachabilityFence(game.handle);
        return new Move(handle.check(result));
    }
}
