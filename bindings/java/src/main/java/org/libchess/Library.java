// Generated from include/chess.h by bindings/generate.py; do not edit it.

package org.libchess;

import static org.libchess.LibChess.*;

import java.util.List;
import java.util.Optional;

/** Facts about the native library, and the calls that belong to no object. */
public final class Library {
    private Library() {}

    /**
     * Returns a sentence on why a FEN is refused, naming the field. There is none for a good FEN.
     */
    static Optional<String> explainFen(Rules rules, String fen) {
        byte[] fenUtf8 = Utf8.encode(fen);
        Buffers.Call<byte[]> call =
                (out, capacity) -> chess_explain_fen(rules.value(), fenUtf8, out, capacity);
        return Buffers.explanation(call);
    }

    /**
     * Returns why that text is refused, as {@code chess_reader_error} does. There is none for a
     * good one.
     */
    static Optional<String> explainPgn(String pgn) {
        byte[] pgnUtf8 = Utf8.encode(pgn);
        Buffers.Call<byte[]> call = (out, capacity) -> chess_explain_pgn(pgnUtf8, out, capacity);
        return Buffers.explanation(call);
    }

    /** Returns that without its place, as {@code chess_reader_error_reason} does. */
    static Optional<String> explainPgnReason(String pgn) {
        byte[] pgnUtf8 = Utf8.encode(pgn);
        Buffers.Call<byte[]> call =
                (out, capacity) -> chess_explain_pgn_reason(pgnUtf8, out, capacity);
        return Buffers.explanation(call);
    }

    /**
     * Returns that place as numbers, which are read by CHESS_PLACE_*. There are none for a good
     * text, or for a fault of the whole text.
     */
    static List<Integer> explainPgnPlace(String pgn) {
        byte[] pgnUtf8 = Utf8.encode(pgn);
        Buffers.Call<int[]> call =
                (out, capacity) -> chess_explain_pgn_place(pgnUtf8, out, capacity);
        return Buffers.list(item -> item, call);
    }

    /** Returns the library's version, such as "1.0.0". */
    public static String version() {
        return Utf8.decode(chess_version());
    }

    /**
     * Returns the number of handles that have not been freed, so that a host's tests can find
     * leaks.
     */
    public static int liveHandles() {
        return Results.check(chess_live_handles());
    }

    /**
     * Returns the instructions in use: "portable", "bmi2" or "avx512". The fastest path that the
     * processor has is chosen on first use, unless the environment variable LIBCHESS_CPU names
     * another that it has. Every path gives the same answers.
     */
    public static String cpuPath() {
        return Utf8.decode(chess_cpu_path());
    }
}
