// Generated from include/chess.h by bindings/generate.py; do not edit it.

package org.libchess;

import static org.libchess.LibChess.*;

/** How a filter tests a tag. */
public enum Comparison {
    /** The tag is one of the values. */
    EQUAL(CHESS_COMPARE_EQUAL),
    /** The tag is none of the values, or the game does not have it. */
    NOT_EQUAL(CHESS_COMPARE_NOT_EQUAL),
    /** The tag is less than the one value. */
    LESS(CHESS_COMPARE_LESS),
    /** The tag is the one value, or less. */
    AT_MOST(CHESS_COMPARE_AT_MOST),
    /** The tag is greater than the one value. */
    GREATER(CHESS_COMPARE_GREATER),
    /** The tag is the one value, or greater. */
    AT_LEAST(CHESS_COMPARE_AT_LEAST),
    /** The tag's text holds one of the values. The case of ASCII letters does not count. */
    CONTAINS(CHESS_COMPARE_CONTAINS);

    private static final EnumTable<Comparison> TABLE = new EnumTable<>(values(), Comparison::value);

    private final int value;

    Comparison(int value) {
        this.value = value;
    }

    static Comparison of(int value) {
        return TABLE.get(value);
    }

    /** Returns the number that stands for this in the C interface. */
    public int value() {
        return value;
    }
}
