// Generated from include/chess.h by bindings/generate.py; do not edit it.

package org.libchess;

import static org.libchess.LibChess.*;

/** The colour of an arrow or a marked square. */
public enum ArrowColor {
    /** "G" in a comment. */
    GREEN(CHESS_ARROW_GREEN),
    /** "R" in a comment. */
    RED(CHESS_ARROW_RED),
    /** "Y" in a comment. */
    YELLOW(CHESS_ARROW_YELLOW),
    /** "B" in a comment. */
    BLUE(CHESS_ARROW_BLUE),
    /** "O" in a comment, which ChessBase writes and many programs do not read. */
    ORANGE(CHESS_ARROW_ORANGE),
    /** "C" in a comment, which ChessBase writes and many programs do not read. */
    CYAN(CHESS_ARROW_CYAN);

    private static final EnumTable<ArrowColor> TABLE = new EnumTable<>(values(), ArrowColor::value);

    private final int value;

    ArrowColor(int value) {
        this.value = value;
    }

    static ArrowColor of(int value) {
        return TABLE.get(value);
    }

    /** Returns the number that stands for this in the C interface. */
    public int value() {
        return value;
    }
}
