// Generated from include/chess.h by bindings/generate.py; do not edit it.

package org.libchess;

import static org.libchess.LibChess.*;

import java.lang.ref.Reference;
import java.util.List;
import java.util.Optional;

/** The methods of {@link Book} that only pass values through. */
abstract class GeneratedBook {
    final Handle handle;

    GeneratedBook(Handle handle) {
        this.handle = handle;
    }

    /**
     * Returns the legal moves that a book has for a game's position, heaviest first, as pairs of a
     * move and its weight. The length counts both. A move of weight 0 is left out.
     */
    List<Integer> movePairs(Game game) {
        Buffers.Call<int[]> call = (out, capacity) -> {
            int result = chess_book_moves(handle.value, game.handle.value, out, capacity);
            Reference.reachabilityFence(game.handle);
            return handle.keep(result);
        };
        return Buffers.list(item -> item, call);
    }

    /**
     * Returns one of a book's moves, with a chance in proportion to its weight, or nothing. The
     * same seed gives the same move in the same position.
     */
    public Optional<Move> choose(Game game, long seed) {
        int result = chess_book_choose(handle.value, game.handle.value, seed);
        Reference.reachabilityFence(game.handle);
        if (handle.keep(result) == CHESS_ERROR_NOT_FOUND) {
            return Optional.empty();
        }
        return Optional.of(new Move(handle.check(result)));
    }

    /**
     * Adds up to {@code maxPlies} of the moves of a game's main line. Each gains a weight of 2 if
     * its side won, none if it lost, and otherwise 1.
     */
    public void addGame(Game game, int maxPlies) {
        int result = chess_book_add_game(handle.value, game.handle.value, maxPlies);
        Reference.reachabilityFence(game.handle);
        handle.check(result);
    }

    /** Drops each move whose weight is less than {@code minWeight}. */
    public void prune(int minWeight) {
        handle.check(chess_book_prune(handle.value, minWeight));
    }

    /**
     * Returns the bytes of a book's file. Where a weight is past 65,535, its position's are scaled
     * down.
     */
    public byte[] save() {
        Buffers.Call<byte[]> call =
                (out, capacity) -> handle.keep(chess_book_save(handle.value, out, capacity));
        return Buffers.array(byte[]::new, call);
    }
}
