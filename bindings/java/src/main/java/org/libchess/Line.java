package org.libchess;

import static org.libchess.LibChess.*;

import com.sun.jna.Memory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Collectors;

/**
 * A live view of a game's main line, or of a {@link Variation}, with its annotations. Iterating
 * over it gives its own moves.
 *
 * <p>A ply counts from the start of the game, in a variation too. A comment at ply 1 follows the
 * first move, and one at a line's first ply precedes that line's first move. A ply that the line
 * does not have, or that in play mode lies after the game's current point, throws {@link
 * ChessException} with {@link ErrorCode#NOT_FOUND}.
 */
public class Line extends GeneratedLine implements Iterable<Node> {
    Line(Handle game, int number) {
        super(game, number);
    }

    static Line of(Handle game, int number) {
        return number == CHESS_MAIN_LINE ? new Line(game, number) : new Variation(game, number);
    }

    /** Returns its own moves. In play mode the main line's stop at the current point. */
    public List<Node> nodes() {
        List<Integer> numbers = nodeNumbers();
        String[] texts = joinedSan().split(" ");
        List<Node> nodes = new ArrayList<>();
        for (int at = 0; at < numbers.size(); at += CHESS_NODE_SIZE) {
            List<Integer> row = numbers.subList(at, at + CHESS_NODE_SIZE);
            nodes.add(new Node(handle, row, texts[at / CHESS_NODE_SIZE]));
        }
        return Collections.unmodifiableList(nodes);
    }

    @Override
    public Iterator<Node> iterator() {
        return nodes().iterator();
    }

    /**
     * Returns the arrows and marked squares in the comment at a ply.
     *
     * @throws ChessException if one cannot be read
     */
    public List<Arrow> arrows(int ply) {
        List<Arrow> arrows = new ArrayList<>();
        for (Iterator<Integer> numbers = arrowTriples(ply).iterator(); numbers.hasNext(); ) {
            ArrowColor color = ArrowColor.of(numbers.next());
            arrows.add(new Arrow(color, Square.of(numbers.next()), Square.of(numbers.next())));
        }
        return Collections.unmodifiableList(arrows);
    }

    /** Replaces the arrows and marked squares at a ply, and leaves the rest of the comment. */
    public void setArrows(int ply, List<Arrow> arrows) {
        setArrowTriples(ply, Arrow.triples(arrows));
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
