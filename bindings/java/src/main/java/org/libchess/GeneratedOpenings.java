// Generated from include/chess.h by bindings/generate.py; do not edit it.

package org.libchess;

import static org.libchess.LibChess.*;

import java.lang.ref.Reference;
import java.util.Optional;
import java.util.OptionalInt;

/** The methods of {@link Openings} that only pass values through. */
abstract class GeneratedOpenings {
    final Handle handle;

    GeneratedOpenings(Handle handle) {
        this.handle = handle;
    }

    /** Returns where and why the last list was refused. There is none if it was not. */
    String error() {
        Buffers.Call<byte[]> call =
                (out, capacity) -> handle.keep(chess_openings_error(handle.value, out, capacity));
        return Buffers.text(call);
    }

    /** Returns the name of a game's opening, such as "Ruy Lopez: Cozio Defense", or nothing. */
    public Optional<String> name(Game game) {
        Buffers.Call<byte[]> call = (out, capacity) -> {
            int result = chess_openings_name(handle.value, game.handle.value, out, capacity);
            Reference.reachabilityFence(game.handle);
            return handle.keep(result);
        };
        return Buffers.optional(CHESS_ERROR_NOT_FOUND, call, Buffers::text);
    }

    /** Returns the ECO code of a game's opening, such as "C60", or nothing. */
    public Optional<String> eco(Game game) {
        Buffers.Call<byte[]> call = (out, capacity) -> {
            int result = chess_openings_eco(handle.value, game.handle.value, out, capacity);
            Reference.reachabilityFence(game.handle);
            return handle.keep(result);
        };
        return Buffers.optional(CHESS_ERROR_NOT_FOUND, call, Buffers::text);
    }

    /** Returns the ply at which a game stood in the position that names it, or nothing. */
    public OptionalInt ply(Game game) {
        int result = chess_openings_ply(handle.value, game.handle.value);
        Reference.reachabilityFence(game.handle);
        if (handle.keep(result) == CHESS_ERROR_NOT_FOUND) {
            return OptionalInt.empty();
        }
        return OptionalInt.of(handle.check(result));
    }
}
