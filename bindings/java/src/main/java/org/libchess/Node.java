package org.libchess;

import static org.libchess.LibChess.*;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * A move with its place in a game's tree. Its annotations are a live view of that place, so list
 * the nodes again once lines have been promoted or removed. Its {@link #line} changes them.
 */
public final class Node {
    private final Handle game;
    private final List<Integer> numbers;
    private final String san;

    Node(Handle game, List<Integer> numbers, String san) {
        this.game = game;
        this.numbers = numbers;
        this.san = san;
    }

    /** Returns the line that holds the move. */
    public Line line() {
        return Line.of(game, numbers.get(CHESS_NODE_LINE));
    }

    /** Returns the ply that the move leads to. */
    public int ply() {
        return numbers.get(CHESS_NODE_PLY);
    }

    /** Returns the move, which may be {@link Move#NULL}. */
    public Move move() {
        return new Move(numbers.get(CHESS_NODE_MOVE));
    }

    /** Returns the move in standard algebraic notation. */
    public String san() {
        return san;
    }

    /** Returns the side that moves. */
    public Color color() {
        return Color.of(numbers.get(CHESS_NODE_COLOR));
    }

    /** Returns the number that PGN writes before the move. */
    public int moveNumber() {
        return numbers.get(CHESS_NODE_MOVE_NUMBER);
    }

    /** Returns the number of variations that it lies in. */
    public int depth() {
        return numbers.get(CHESS_NODE_DEPTH);
    }

    /** Returns, for a variation's first move, the line that it leaves. */
    public Optional<Line> branchesFrom() {
        int parent = numbers.get(CHESS_NODE_BRANCHES_FROM);
        return parent == CHESS_NO_LINE ? Optional.empty() : Optional.of(Line.of(game, parent));
    }

    /** Returns whether the move had glyphs when it was listed. */
    public boolean hasNags() {
        return numbers.get(CHESS_NODE_NAG_COUNT) > 0;
    }

    /** Returns whether a comment followed the move when it was listed. */
    public boolean hasComment() {
        return numbers.get(CHESS_NODE_HAS_COMMENT) == 1;
    }

    /** Returns whether a comment stood before the move when it was listed. */
    public boolean hasCommentBefore() {
        return numbers.get(CHESS_NODE_HAS_COMMENT_BEFORE) == 1;
    }

    /** Returns the numeric annotation glyphs after the move. */
    public List<Integer> nags() {
        return line().nags(ply());
    }

    /** Returns the comment after the move, without its commands. */
    public String prose() {
        return line().prose(ply());
    }

    /** Returns the comment before the move, without its commands. */
    public String proseBefore() {
        return line().proseBefore(ply() - 1);
    }

    /** Returns the arrows and marked squares after the move. */
    public List<Arrow> arrows() {
        return line().arrows(ply());
    }

    /** Returns a number from the comment after the move, such as its clock. */
    public OptionalLong metric(Metric metric) {
        return line().metric(ply(), metric);
    }

    /** Makes the position after the move the game's current point. */
    public void goTo() {
        line().goTo(ply());
    }

    @Override
    public String toString() {
        return "Node[" + san + " at ply " + ply() + "]";
    }
}
