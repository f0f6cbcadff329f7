// Generated from include/chess.h by bindings/generate.py; do not edit it.

package org.libchess;

import static org.libchess.LibChess.*;

/** What an outside engine's option takes. */
public enum OptionType {
    /** It takes "true" or "false". */
    CHECK(CHESS_OPTION_CHECK),
    /** It takes a whole number in a range. */
    SPIN(CHESS_OPTION_SPIN),
    /** It takes one of some choices. */
    COMBO(CHESS_OPTION_COMBO),
    /** It takes "", and makes the engine do something. */
    BUTTON(CHESS_OPTION_BUTTON),
    /** It takes any text. */
    STRING(CHESS_OPTION_STRING);

    private static final EnumTable<OptionType> TABLE = new EnumTable<>(values(), OptionType::value);

    private final int value;

    OptionType(int value) {
        this.value = value;
    }

    static OptionType of(int value) {
        return TABLE.get(value);
    }

    /** Returns the number that stands for this in the C interface. */
    public int value() {
        return value;
    }
}
