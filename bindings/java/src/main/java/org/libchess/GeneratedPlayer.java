// Generated from include/chess.h by bindings/generate.py; do not edit it.

package org.libchess;

import static org.libchess.LibChess.*;

import java.lang.ref.Reference;
import java.util.List;

/** The methods of {@link Player} that only pass values through. */
abstract class GeneratedPlayer {
    final Handle handle;

    GeneratedPlayer(Handle handle) {
        this.handle = handle;
    }

    /** Returns the player's level. */
    public int level() {
        return handle.check(chess_player_level(handle.value));
    }

    /**
     * Chooses a move within a time, and does not play it. With 0 milliseconds, only the player's
     * own limits or {@link Player#stop} end the search.
     */
    Move chooseWithin(Game game, int milliseconds) {
        int result = chess_player_choose(handle.value, game.handle.value, milliseconds);
        Reference.reachabilityFence(game.handle);
        return new Move(handle.check(result));
    }

    /** Makes a running search return its best move so far. Was there one? */
    public boolean stop() {
        return handle.check(chess_player_stop(handle.value)) == 1;
    }

    /**
     * Limits later searches to a depth in plies, besides the level's own limit. 0 takes it away.
     */
    public void setMaxDepth(int plies) {
        handle.check(chess_player_set_max_depth(handle.value, plies));
    }

    /**
     * Limits later searches to a number of nodes, besides the level's own limit. 0 takes it away.
     */
    public void setMaxNodes(long nodes) {
        handle.check(chess_player_set_max_nodes(handle.value, nodes));
    }

    /**
     * Gives the next search, and only that one, a clock of which it spends a fitting share. The
     * times are in milliseconds. {@code movesToGo} is the number of moves until more time is given,
     * or 0.
     */
    void setClockMilliseconds(int remaining, int increment, int movesToGo) {
        handle.check(chess_player_set_clock(handle.value, remaining, increment, movesToGo));
    }

    /**
     * Replaces the transposition table with an empty one of 1 to 32,768 MiB. It starts at 16 MiB on
     * level 10, and far less below. During a search this is {@link ErrorCode#BUSY}.
     */
    public void setTableSize(int mebibytes) {
        handle.check(chess_player_set_table_size(handle.value, mebibytes));
    }

    /**
     * Forgets earlier searches and fixes the player's chance, which otherwise differs for each
     * player. With a node limit too, and no time limit, its choice then depends on nothing but the
     * game and the settings, on any platform. During a search this is {@link ErrorCode#BUSY}.
     */
    public void setSeed(long seed) {
        handle.check(chess_player_set_seed(handle.value, seed));
    }

    /** Returns the depth in plies that the running search, or else the last one, has completed. */
    public int depth() {
        return handle.check(chess_player_depth(handle.value));
    }

    /** Returns the number of positions that the search has visited. */
    public long nodes() {
        return handle.check(chess_player_nodes(handle.value));
    }

    /** Returns the search's best move, and the play that it expects next. */
    public List<Move> bestLine() {
        Buffers.Call<int[]> call =
                (out, capacity) -> handle.keep(chess_player_best_line(handle.value, out, capacity));
        return Buffers.list(Move::new, call);
    }

    /**
     * Starts the search that {@code chess_player_choose} would run, and returns at once. From then
     * on it counts as running. Where there are no threads this is {@link ErrorCode#UNSUPPORTED},
     * and where the system refuses one {@link ErrorCode#OUT_OF_MEMORY}.
     */
    Search startWithin(Game game, int milliseconds) {
        long result = chess_player_start(handle.value, game.handle.value, milliseconds);
        Reference.reachabilityFence(game.handle);
        return new Search(handle.check(result), handle);
    }
}
