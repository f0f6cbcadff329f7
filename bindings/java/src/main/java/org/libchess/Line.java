package org.libchess;

import static org.libchess.LibChess.*;

import com.sun.jna.Memory;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Collectors;

/**
 * A live view of the annotations on a game's main line, or on a {@link Variation}.
 *
 * <p>A ply counts from the start of the game, in a variation too. A comment at ply 1 follows the
 * first move, and one at a line's first ply precedes that line's first move. A ply that the line
 * does not have, or that lies after the game's current point, throws {@link ChessException} with
 * {@link ErrorCode#NOT_FOUND}.
 */
public class Line extends GeneratedLine {
    Line(Handle game, int number) {
        super(game, number);
    }

    /**
     * Returns a number from the comment at a ply, if it is there.
     *
     * @throws ChessException if it is there but cannot be read
     */
    public OptionalLong metric(int ply, Metric metric) {
        long[] value = {0};
        return foundAt(ply, chess_game_metric(handle.value, number, ply, metric.value(), value))
                ? OptionalLong.of(value[0])
                : OptionalLong.empty();
    }

    /** Takes a number out of the comment at a ply, and tells whether it was there. */
    public boolean removeMetric(int ply, Metric metric) {
        return foundAt(ply, chess_game_remove_metric(handle.value, number, ply, metric.value()));
    }

    /** Adds a variation of the moves that some texts mean, as {@link #parseMoves} reads them. */
    public Variation addVariation(int ply, String first, String... rest) {
        return addVariation(ply, parseMoves(ply, Texts.join(first, rest)));
    }

    /**
     * Returns the moves that some texts mean in a variation that would replace the move played at a
     * ply, where "--" is the null move. With the ply -1 they follow this line's end instead.
     *
     * @throws IllegalMoveException with the index of the text that is refused
     */
    public List<Move> parseMoves(int ply, List<String> texts) {
        String[] all = texts.toArray(new String[0]);
        int[] refused = {0};
        int[] moves = new int[all.length];
        try (Memory block = Texts.of(all)) {
            int count = all.length;
            int result =
                    chess_game_parse_moves(
                            handle.value, number, ply, block, count, refused, moves, count);
            Refusals.check(handle, result, number, ply, all, refused[0]);
            handle.check(result);
        }
        return Arrays.stream(moves).mapToObj(Move::new).collect(Collectors.toUnmodifiableList());
    }

    /** Tells whether the other is a view of the same line of the same game. */
    @Override
    public boolean equals(Object other) {
        return other instanceof Line
                && ((Line) other).handle == handle
                && ((Line) other).number == number;
    }

    @Override
    public int hashCode() {
        return 31 * handle.hashCode() + number;
    }

    /** One code stands for a missing metric and for a missing ply, and only the second throws. */
    private boolean foundAt(int ply, int result) {
        if (handle.found(result, CHESS_ERROR_NOT_FOUND)) {
            return true;
        }
        handle.check(chess_game_nags(handle.value, number, ply, null, 0));
        return false;
    }
}
