package org.libchess;

/**
 * A move cannot be read or cannot be played. The message is fit to show a player: "The knight on c3
 * is pinned by the bishop on b4."
 */
public final class IllegalMoveException extends ChessException {
    private static final long serialVersionUID = 1;

    /** The move's place in its list. */
    private final int index;

    IllegalMoveException(ErrorCode code, String explanation, int index) {
        super(code, explanation);
        this.index = index;
    }

    /**
     * Returns the move's place among the moves given to {@link Game#playMoves}, or among several
     * texts given to any method. Otherwise it is 0.
     */
    public int index() {
        return index;
    }
}
