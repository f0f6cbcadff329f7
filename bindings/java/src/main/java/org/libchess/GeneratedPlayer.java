// Generated from include/chess.h by bindings/generate.py; do not edit it.

package org.libchess;

import static org.libchess.LibChess.*;

import java.lang.ref.Reference;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Collectors;

/** The methods of {@link Player} that only pass values through. */
abstract class GeneratedPlayer {
    final Handle handle;

    GeneratedPlayer(Handle handle) {
        this.handle = handle;
    }

    /** Returns the player's level. That of a rated player or an outside engine is 0. */
    public int level() {
        return handle.check(chess_player_level(handle.value));
    }

    /** Returns the rating that the player was made with, or nothing. */
    public OptionalInt rating() {
        int result = chess_player_rating(handle.value);
        if (handle.keep(result) == CHESS_ERROR_NOT_FOUND) {
            return OptionalInt.empty();
        }
        return OptionalInt.of(handle.check(result));
    }

    /**
     * Returns the name that an outside engine gives itself, or else the library's name and version.
     */
    public String name() {
        Buffers.Call<byte[]> call =
                (out, capacity) -> handle.keep(chess_player_name(handle.value, out, capacity));
        return Buffers.text(call);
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
     * Lets later searches use 1 to 256 threads. It is 1 at first. A level below 10, a rated player,
     * and a search that has both a seed and a node limit keep to one. Where there are no threads,
     * more is {@link ErrorCode#UNSUPPORTED}. During a search this is {@link ErrorCode#BUSY}.
     */
    public void setThreads(int count) {
        handle.check(chess_player_set_threads(handle.value, count));
    }

    /**
     * Gives later searches a book as it is now, whose moves they play at once and without a score.
     * A review and a search for several lines do not use it. An empty book takes it away.
     */
    public void setBook(Book book) {
        int result = chess_player_set_book(handle.value, book.handle.value);
        Reference.reachabilityFence(book.handle);
        handle.check(result);
    }

    /**
     * Gives later searches the tables that a tablebase has now. A win that they give scores 20,000
     * centipawns until its mate is in sight. An empty tablebase takes them away. An outside engine
     * has its own option, so for one this is {@link ErrorCode#UNSUPPORTED}.
     */
    public void setTablebase(Tablebase tables) {
        int result = chess_player_set_tablebase(handle.value, tables.handle.value);
        Reference.reachabilityFence(tables.handle);
        handle.check(result);
    }

    /**
     * Forgets earlier searches, as for a new game. During a search this is {@link ErrorCode#BUSY}.
     */
    public void clear() {
        handle.check(chess_player_clear(handle.value));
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

    /**
     * Makes later searches find the best lines for 1 to 512 first moves, or for as many as are
     * legal. An outside engine without the option MultiPV gives {@link ErrorCode#UNSUPPORTED} for
     * more than one.
     */
    public void setLines(int count) {
        handle.check(chess_player_set_lines(handle.value, count));
    }

    /**
     * Lets the next search, and only that one, choose among these moves. That search fails if one
     * of them is illegal. An empty list allows every move.
     */
    public void setCandidates(List<Move> moves) {
        int[] movesArray = moves.stream().mapToInt(each -> each.value()).toArray();
        handle.check(chess_player_set_candidates(handle.value, movesArray, movesArray.length));
    }

    /** Returns a line's moves. */
    public List<Move> line(int index) {
        Buffers.Call<int[]> call = (out, capacity) ->
                handle.keep(chess_player_line(handle.value, index, out, capacity));
        return Buffers.list(Move::new, call);
    }

    /**
     * Returns every line at one moment, which the calls above cannot during a search. Each has five
     * numbers and then its moves. They are its depth, its score's kind or fails with {@link
     * ErrorCode#NOT_FOUND}, the value for the side to move, the value for White, and the count of
     * its moves.
     */
    List<Integer> lineNumbers() {
        Buffers.Call<int[]> call =
                (out, capacity) -> handle.keep(chess_player_lines(handle.value, out, capacity));
        return Buffers.list(item -> item, call);
    }

    /**
     * Reviews only the moves that are played from the ply {@code start} to before the ply {@code
     * end}, and returns their number. Ranges that follow one another cost no more searches than one
     * review, so a host with one thread can show progress between them.
     */
    int reviewWithin(Game game, int start, int end, int milliseconds) {
        int result = chess_player_review_range(
                handle.value, game.handle.value, start, end, milliseconds);
        Reference.reachabilityFence(game.handle);
        return handle.check(result);
    }

    /** Returns how much of the running review, or else the last one, is done, in thousandths. */
    public int reviewProgress() {
        return handle.check(chess_player_review_progress(handle.value));
    }

    /**
     * Sets an engine's option, whose name may be in any case, and waits until the engine is ready.
     * An unknown name is {@link ErrorCode#NOT_FOUND}. A value that the option does not take, or
     * that has a control character, is {@link ErrorCode#BAD_ARGUMENT}. So is any value for
     * UCI_Chess960 or UCI_Variant, which follow the game.
     */
    public void setOption(String name, String value) {
        byte[] nameUtf8 = Utf8.encode(name);
        byte[] valueUtf8 = Utf8.encode(value);
        handle.check(chess_player_set_option(handle.value, nameUtf8, valueUtf8));
    }

    /**
     * Sets how long an engine may be late with an answer before it counts as hung. It is 5 seconds
     * at first.
     */
    void setTimeoutMilliseconds(int milliseconds) {
        handle.check(chess_player_set_timeout(handle.value, milliseconds));
    }

    /** Returns the number of an engine's options. */
    int optionCount() {
        return handle.check(chess_player_option_count(handle.value));
    }

    /** Returns an option's name. */
    String optionName(int index) {
        Buffers.Call<byte[]> call = (out, capacity) ->
                handle.keep(chess_player_option_name(handle.value, index, out, capacity));
        return Buffers.text(call);
    }

    /** Returns what an option takes, as an OptionType. */
    OptionType optionType(int index) {
        return OptionType.of(handle.check(chess_player_option_type(handle.value, index)));
    }

    /** Returns the value that an option last got, or else its default. */
    String optionValue(int index) {
        Buffers.Call<byte[]> call = (out, capacity) ->
                handle.keep(chess_player_option_value(handle.value, index, out, capacity));
        return Buffers.text(call);
    }

    /**
     * Returns the least and the greatest number that a spin option takes. Any other option has
     * none.
     */
    List<Long> optionRange(int index) {
        Buffers.Call<long[]> call = (out, capacity) ->
                handle.keep(chess_player_option_range(handle.value, index, out, capacity));
        return Arrays.stream(Buffers.array(
                long[]::new, call)).mapToObj(item -> item).collect(Collectors.toUnmodifiableList());
    }

    /** Returns the choices of a combo option, with a line feed after each. */
    String optionChoices(int index) {
        Buffers.Call<byte[]> call = (out, capacity) ->
                handle.keep(chess_player_option_choices(handle.value, index, out, capacity));
        return Buffers.text(call);
    }
}
