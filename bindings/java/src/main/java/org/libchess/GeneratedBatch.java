// Generated from include/chess.h by bindings/generate.py; do not edit it.

package org.libchess;

import static org.libchess.LibChess.*;

import java.lang.ref.Reference;
import java.util.List;

/** The methods of {@link Batch} that only pass values through. */
abstract class GeneratedBatch {
    final Handle handle;

    GeneratedBatch(Handle handle) {
        this.handle = handle;
    }

    /**
     * Adds {@code count} copies of a game as far as its current point, without its tags, clocks or
     * annotations.
     */
    public void addGame(Game game, int count) {
        int result = chess_batch_add_game(handle.value, game.handle.value, count);
        Reference.reachabilityFence(game.handle);
        handle.check(result);
    }

    /**
     * Chooses a DrawPolicy for every game that it has now. Positions from records need {@link
     * DrawPolicy#ON_CLAIM}, since a game that is drawn has no legal moves.
     */
    public void setDrawPolicy(DrawPolicy policy) {
        handle.check(chess_batch_set_draw_policy(handle.value, policy.value()));
    }

    /** Returns the number of its games. */
    public int size() {
        return handle.check(chess_batch_size(handle.value));
    }

    /** Returns a copy of one of its games, counting from 0. */
    public Game game(int index) {
        return new Game(handle.check(chess_batch_game(handle.value, index)));
    }

    /** Takes each game that is over back to where it was when it was added, and counts those. */
    public int restartFinished() {
        return handle.check(chess_batch_restart_finished(handle.value));
    }

    /** Returns each game's status. */
    public List<Status> statuses() {
        Buffers.Call<int[]> call =
                (out, capacity) -> handle.keep(chess_batch_statuses(handle.value, out, capacity));
        return Buffers.list(Status::of, call);
    }

    /** Returns each game's side to move, even if it is over. */
    public List<Color> turns() {
        Buffers.Call<int[]> call =
                (out, capacity) -> handle.keep(chess_batch_turns(handle.value, out, capacity));
        return Buffers.list(Color::of, call);
    }

    /**
     * Returns the first {@code count} planes of each game in turn, 64 bytes to a plane. There are
     * 30, of which standard chess needs 17.
     */
    public byte[] planes(int count) {
        Buffers.Call<byte[]> call = (out, capacity) ->
                handle.keep(chess_batch_planes(handle.value, count, out, capacity));
        return Buffers.array(byte[]::new, call);
    }

    /**
     * Returns each game's mask in turn: a byte for each move's index, which is 1 if the move is
     * legal.
     */
    public byte[] masks() {
        Buffers.Call<byte[]> call =
                (out, capacity) -> handle.keep(chess_batch_masks(handle.value, out, capacity));
        return Buffers.array(byte[]::new, call);
    }
}
