// Generated from include/chess.h by bindings/generate.py; do not edit it.

package org.libchess;

import static org.libchess.LibChess.*;

import java.util.List;
import java.util.Optional;

/** The methods of {@link Line} that only pass values through. */
abstract class GeneratedLine {
    final Handle handle;
    final int number;

    GeneratedLine(Handle handle, int number) {
        this.handle = handle;
        this.number = number;
    }

    /**
     * Returns the comment at a ply, or "" if there is none. Several in a row are joined by spaces,
     * and so is one that stands before the next move.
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

    /** Returns the comment after the move that leads to a ply, without its commands. */
    public String prose(int ply) {
        Buffers.Call<byte[]> call = (out, capacity) ->
                handle.keep(chess_game_prose(handle.value, number, ply, out, capacity));
        return Buffers.text(call);
    }

    /**
     * Replaces the prose after the move that leads to a ply, and keeps the commands. A text that
     * holds a command is {@link ErrorCode#BAD_ARGUMENT}.
     */
    public void setProse(int ply, String text) {
        byte[] textUtf8 = Utf8.encode(text);
        handle.check(chess_game_set_prose(handle.value, number, ply, textUtf8));
    }

    /**
     * Returns the comment before the move that is played at a ply, without its commands. PGN can
     * tell it from one after the last move only where a variation stands between the two.
     */
    public String proseBefore(int ply) {
        Buffers.Call<byte[]> call = (out, capacity) ->
                handle.keep(chess_game_prose_before(handle.value, number, ply, out, capacity));
        return Buffers.text(call);
    }

    /**
     * Replaces the prose before the move that is played at a ply, as {@link Line#setProse} does.
     */
    public void setProseBefore(int ply, String text) {
        byte[] textUtf8 = Utf8.encode(text);
        handle.check(chess_game_set_prose_before(handle.value, number, ply, textUtf8));
    }

    /**
     * Returns the operand of the first command with a name, such as "clk", in the comment at a ply,
     * or nothing.
     */
    public Optional<String> command(int ply, String name) {
        byte[] nameUtf8 = Utf8.encode(name);
        Buffers.Call<byte[]> call = (out, capacity) ->
                handle.keep(chess_game_command(handle.value, number, ply, nameUtf8, out, capacity));
        return Buffers.optional(CHESS_ERROR_NOT_FOUND, call, Buffers::text);
    }

    /**
     * Puts a command into the comment at a ply, in place of any with its name. A name is ASCII
     * letters, digits, "_" and "-", and an operand has no brackets outside quotes.
     */
    public void setCommand(int ply, String name, String operand) {
        byte[] nameUtf8 = Utf8.encode(name);
        byte[] operandUtf8 = Utf8.encode(operand);
        handle.check(chess_game_set_command(handle.value, number, ply, nameUtf8, operandUtf8));
    }

    /** Takes every command with a name out of the comment at a ply. Was there one? */
    public boolean removeCommand(int ply, String name) {
        byte[] nameUtf8 = Utf8.encode(name);
        return handle.check(chess_game_remove_command(handle.value, number, ply, nameUtf8)) == 1;
    }

    /**
     * Puts a metric into the comment at a ply, and leaves the rest of that as it is. A time is not
     * negative, and no value is beyond 10^15. A new evaluation has no depth, and a depth without an
     * evaluation is {@link ErrorCode#NOT_FOUND}.
     */
    public void setMetric(int ply, Metric metric, long value) {
        handle.check(chess_game_set_metric(handle.value, number, ply, metric.value(), value));
    }

    /**
     * Returns the arrows ({@code %cal}) and marked squares ({@code %csl}) in the comment at a ply.
     * Each is three numbers: an ArrowColor, the square at its tail, and the square at its head,
     * which for a marked square is the same. One that cannot be read is {@link ErrorCode#SYNTAX}.
     */
    List<Integer> arrowTriples(int ply) {
        Buffers.Call<int[]> call = (out, capacity) ->
                handle.keep(chess_game_arrows(handle.value, number, ply, out, capacity));
        return Buffers.list(item -> item, call);
    }

    /**
     * Replaces the arrows and marked squares at a ply, given as {@code chess_game_arrows} lists
     * them, and leaves the rest of the comment. The marked squares are written first.
     */
    void setArrowTriples(int ply, List<Integer> triples) {
        int[] triplesArray = triples.stream().mapToInt(each -> each).toArray();
        handle.check(chess_game_set_arrows(
                handle.value, number, ply, triplesArray, triplesArray.length));
    }

    /**
     * Goes to a ply of any line of a study, from where redo follows that line. In play mode the
     * line must be the main line.
     */
    public void goTo(int ply) {
        handle.check(chess_game_go_to_line(handle.value, number, ply));
    }

    /** Promotes a study's variations until the main line leads to the end of a line. */
    public void makeMainLine() {
        handle.check(chess_game_make_main_line(handle.value, number));
    }

    /** Returns the numbers of the nodes of a line's own moves, or of CHESS_WHOLE_TREE. */
    List<Integer> nodeNumbers() {
        Buffers.Call<int[]> call = (out, capacity) ->
                handle.keep(chess_game_nodes(handle.value, number, out, capacity));
        return Buffers.list(item -> item, call);
    }

    /** Returns the same moves in SAN, with a space between each two. */
    String joinedSan() {
        Buffers.Call<byte[]> call = (out, capacity) ->
                handle.keep(chess_game_nodes_san(handle.value, number, out, capacity));
        return Buffers.text(call);
    }
}
