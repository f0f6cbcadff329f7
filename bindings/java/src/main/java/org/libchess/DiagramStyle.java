// Generated from include/chess.h by bindings/generate.py; do not edit it.

package org.libchess;

import static org.libchess.LibChess.*;

/** How a diagram shows the pieces. */
public enum DiagramStyle {
    /** A diagram in the letters of FEN. */
    ASCII(CHESS_DIAGRAM_ASCII),
    /** A diagram in figurines. */
    UNICODE(CHESS_DIAGRAM_UNICODE);

    private static final EnumTable<DiagramStyle> TABLE =
            new EnumTable<>(values(), DiagramStyle::value);

    private final int value;

    DiagramStyle(int value) {
        this.value = value;
    }

    static DiagramStyle of(int value) {
        return TABLE.get(value);
    }

    /** Returns the number that stands for this in the C interface. */
    public int value() {
        return value;
    }
}
