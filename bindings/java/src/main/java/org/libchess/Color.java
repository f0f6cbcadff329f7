// Generated from include/chess.h by bindings/generate.py; do not edit it.

package org.libchess;

import static org.libchess.LibChess.*;

/** A side. */
public enum Color {
    /** The side that moves first. */
    WHITE(CHESS_WHITE),
    /** The side that moves second. */
    BLACK(CHESS_BLACK);

    private static final EnumTable<Color> TABLE = new EnumTable<>(values(), Color::value);

    private final int value;

    Color(int value) {
        this.value = value;
    }

    static Color of(int value) {
        return TABLE.get(value);
    }

    /** Returns the number that stands for this in the C interface. */
    public int value() {
        return value;
    }

    /** Returns the other colour. */
    public Color other() {
        return Color.of(Results.check(chess_color_other(value)));
    }
}
