// Generated from include/chess.h by bindings/generate.py; do not edit it.

package org.libchess;

import static org.libchess.LibChess.*;

import java.util.Optional;
import java.util.OptionalInt;

/** The methods of {@link Move} that only pass values through. */
abstract class GeneratedMove {
    final int value;

    GeneratedMove(int value) {
        this.value = value;
    }

    /** Returns the square that a move leaves. */
    public Square from() {
        return Square.of(Results.check(chess_move_from(value)));
    }

    /** Returns the square that a move goes to. */
    public Square to() {
        return Square.of(Results.check(chess_move_to(value)));
    }

    /**
     * Returns the type that a move promotes to, if any. A drop has its piece's type in this place.
     */
    public Optional<PieceType> promotion() {
        return PieceType.optional(Results.check(chess_move_promotion(value)));
    }

    /**
     * Returns a move as UCI text, such as "e2e4", "e7e8q" or "N&#64;f3". The null move is "0000".
     */
    @Override
    public String toString() {
        Buffers.Call<byte[]> call = (out, capacity) -> chess_move_uci(value, out, capacity);
        return Buffers.text(call);
    }

    /** Returns the type of the piece that a move drops, if any. */
    public Optional<PieceType> dropped() {
        return PieceType.optional(Results.check(chess_move_dropped(value)));
    }

    /** Returns a move's index for a network, or nothing if it is legal in no position. */
    public OptionalInt index() {
        int result = chess_move_index(value);
        if (result == CHESS_ERROR_NOT_FOUND) {
            return OptionalInt.empty();
        }
        return OptionalInt.of(Results.check(result));
    }
}
