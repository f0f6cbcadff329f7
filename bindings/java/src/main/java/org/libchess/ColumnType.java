// Generated from include/chess.h by bindings/generate.py; do not edit it.

package org.libchess;

import static org.libchess.LibChess.*;

/** What a table's column holds. */
public enum ColumnType {
    /** A whole number. */
    NUMBER(CHESS_COLUMN_NUMBER),
    /** A number whose 64 bits have no sign. */
    HASH(CHESS_COLUMN_HASH),
    /** A number of days since 1970-01-01. */
    DATE(CHESS_COLUMN_DATE),
    /** The bytes of a text in UTF-8, without a NUL. */
    TEXT(CHESS_COLUMN_TEXT),
    /** 64 bytes: the piece on each square from a1 to h8, or 0. */
    BOARD(CHESS_COLUMN_BOARD);

    private static final EnumTable<ColumnType> TABLE = new EnumTable<>(values(), ColumnType::value);

    private final int value;

    ColumnType(int value) {
        this.value = value;
    }

    static ColumnType of(int value) {
        return TABLE.get(value);
    }

    /** Returns the number that stands for this in the C interface. */
    public int value() {
        return value;
    }
}
