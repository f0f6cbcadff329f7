// Generated from include/chess.h by bindings/generate.py; do not edit it.

package org.libchess;

import static org.libchess.LibChess.*;

import java.util.List;

/** The methods of {@link Line} that only pass values through. */
abstract class GeneratedLine {
    final Handle handle;
    final int number;

    GeneratedLine(Handle handle, int number) {
        this.handle = handle;
        this.number = number;
    }

    /**
     * Returns the comment at a ply, or "" if there is none. Several in a row are joined by spaces.
     */
    public String comment(int ply) {
        Buffers.Call<byte[]> call = (out, capacity) ->
                handle.keep(chess_game_comment(handle.value, number, ply, out, capacity));
        return Buffers.text(call);
    }

    /**
     * Replaces the whole comment at a ply, metrics included, with any UTF-8 text. White space
     * around it is dropped, and "" removes it.
     */
    public void setComment(int ply, String text) {
        byte[] textUtf8 = Utf8.encode(text);
        handle.check(chess_game_set_comment(handle.value, number, ply, textUtf8));
    }

    /** Returns the numeric annotation glyphs at a ply: 1 for "!", 2 for "?", and so on. */
    public List<Integer> nags(int ply) {
        Buffers.Call<int[]> call = (out, capacity) ->
                handle.keep(chess_game_nags(handle.value, number, ply, out, capacity));
        return Buffers.list(item -> item, call);
    }

    /** Replaces the NAGs at a ply with numbers from 0 to 255. */
    public void setNags(int ply, List<Integer> nags) {
        int[] nagsArray = nags.stream().mapToInt(each -> each).toArray();
        handle.check(chess_game_set_nags(handle.value, number, ply, nagsArray, nagsArray.length));
    }

    /**
     * Puts a metric into the comment at a ply, and leaves the rest of that as it is. A time is not
     * negative, and no value is beyond 10^15.
     */
    public void setMetric(int ply, Metric metric, long value) {
        handle.check(chess_game_set_metric(handle.value, number, ply, metric.value(), value));
    }

    /** Returns the variations that replace the move played at a ply. */
    public List<Variation> variations(int ply) {
        Buffers.Call<int[]> call = (out, capacity) ->
                handle.keep(chess_game_variations(handle.value, number, ply, out, capacity));
        return Buffers.list(item -> new Variation(handle, item), call);
    }

    /**
     * Adds a variation that replaces the move played at a ply, and returns it. It has at least one
     * move, and may have null moves.
     *
     * @throws IllegalMoveException if a move is refused
     */
    public Variation addVariation(int ply, List<Move> moves) {
        int[] movesArray = moves.stream().mapToInt(each -> each.value()).toArray();
        int result =
                chess_game_add_variation(handle.value, number, ply, movesArray, movesArray.length);
        Refusals.check(handle, result, number, ply, movesArray, 0);
        return new Variation(handle, handle.check(result));
    }
}
