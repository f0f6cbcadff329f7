package org.libchess;

/** A repair that was made in reading a game of PGN. It is immutable. */
public final class PgnWarning {
    private final long line;
    private final long column;
    private final String reason;

    PgnWarning(GeneratedGame game, int index) {
        line = game.warningLine(index);
        column = game.warningColumn(index);
        reason = game.warningReason(index);
    }

    /** Returns its line in the input, from 1. */
    public long line() {
        return line;
    }

    /** Returns its column, in characters from 1. */
    public long column() {
        return column;
    }

    /** Returns the text that it is about, and what is wrong with that. */
    public String reason() {
        return reason;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof PgnWarning && other.toString().equals(toString());
    }

    @Override
    public int hashCode() {
        return toString().hashCode();
    }

    /** Returns the line, the column and the reason. */
    @Override
    public String toString() {
        return "line " + line + ", column " + column + ": " + reason;
    }
}
