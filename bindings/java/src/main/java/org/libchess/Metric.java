// Generated from include/chess.h by bindings/generate.py; do not edit it.

package org.libchess;

import static org.libchess.LibChess.*;

/** A number that a comment can hold. */
public enum Metric {
    /** {@code %clk}: the milliseconds left on the mover's clock. */
    CLOCK(CHESS_METRIC_CLOCK),
    /** {@code %emt}: the milliseconds that the move took. */
    ELAPSED(CHESS_METRIC_ELAPSED),
    /** {@code %eval}: White's advantage in centipawns. */
    EVAL(CHESS_METRIC_EVAL),
    /** {@code %eval}, in place of an advantage: the moves to mate, negative if Black mates. */
    MATE(CHESS_METRIC_MATE),
    /** {@code %eval}, after an advantage or a mate: the plies that were searched for it. */
    DEPTH(CHESS_METRIC_DEPTH);

    private static final EnumTable<Metric> TABLE = new EnumTable<>(values(), Metric::value);

    private final int value;

    Metric(int value) {
        this.value = value;
    }

    static Metric of(int value) {
        return TABLE.get(value);
    }

    /** Returns the number that stands for this in the C interface. */
    public int value() {
        return value;
    }
}
