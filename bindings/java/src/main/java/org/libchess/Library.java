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

    /** Returns a sentence on why a time control is refused. There is none for a good one. */
    public static Optional<String> explainTimeControl(String control) {
        byte[] controlUtf8 = Utf8.encode(control);
        Buffers.Call<byte[]> call =
                (out, capacity) -> chess_explain_time_control(controlUtf8, out, capacity);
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

    /**
     * Returns a sentence on why a record is refused, naming the field or the opcode. There is none
     * for a good record.
     */
    static Optional<String> explainEpd(Rules rules, String epd) {
        byte[] epdUtf8 = Utf8.encode(epd);
        Buffers.Call<byte[]> call =
                (out, capacity) -> chess_explain_epd(rules.value(), epdUtf8, out, capacity);
        return Buffers.explanation(call);
    }

    /** Returns a record in the standard form: its operations sorted, and their moves in SAN. */
    static String epdNormalize(Rules rules, String epd) {
        byte[] epdUtf8 = Utf8.encode(epd);
        Buffers.Call<byte[]> call =
                (out, capacity) -> chess_epd_normalize(rules.value(), epdUtf8, out, capacity);
        return Buffers.text(call);
    }

    /** Returns one of a record's opcodes, counting from 0, or nothing. */
    static Optional<String> epdOpcode(Rules rules, String epd, int index) {
        byte[] epdUtf8 = Utf8.encode(epd);
        Buffers.Call<byte[]> call =
                (out, capacity) -> chess_epd_opcode(rules.value(), epdUtf8, index, out, capacity);
        return Buffers.optional(CHESS_ERROR_NOT_FOUND, call, Buffers::text);
    }

    /**
     * Returns an operation's operands, or nothing. One string comes without its quotes and escapes.
     */
    static Optional<String> epdOperand(Rules rules, String epd, String opcode) {
        byte[] epdUtf8 = Utf8.encode(epd);
        byte[] opcodeUtf8 = Utf8.encode(opcode);
        Buffers.Call<byte[]> call = (out, capacity) ->
                chess_epd_operand(rules.value(), epdUtf8, opcodeUtf8, out, capacity);
        return Buffers.optional(CHESS_ERROR_NOT_FOUND, call, Buffers::text);
    }

    /**
     * Returns an operation's moves. Those of pv and sv follow one another. An operation that the
     * record lacks has none.
     */
    static List<Move> epdMoves(Rules rules, String epd, String opcode) {
        byte[] epdUtf8 = Utf8.encode(epd);
        byte[] opcodeUtf8 = Utf8.encode(opcode);
        Buffers.Call<int[]> call = (out, capacity) ->
                chess_epd_moves(rules.value(), epdUtf8, opcodeUtf8, out, capacity);
        return Buffers.list(Move::new, call);
    }

    /**
     * Returns a record in the standard form, with one operation added or replaced. Moves may be in
     * any notation, with spaces between them. Other text is quoted as one string, unless it is a
     * number or "" and the opcode does not call for a string.
     */
    static String epdWithOperand(Rules rules, String epd, String opcode, String operand) {
        byte[] epdUtf8 = Utf8.encode(epd);
        byte[] opcodeUtf8 = Utf8.encode(opcode);
        byte[] operandUtf8 = Utf8.encode(operand);
        Buffers.Call<byte[]> call = (out, capacity) -> chess_epd_with_operand(
                rules.value(), epdUtf8, opcodeUtf8, operandUtf8, out, capacity);
        return Buffers.text(call);
    }

    /** Returns a sentence on why that is refused. There is none for a good record and operation. */
    static Optional<String> explainEpdOperand(
            Rules rules, String epd, String opcode, String operand) {
        byte[] epdUtf8 = Utf8.encode(epd);
        byte[] opcodeUtf8 = Utf8.encode(opcode);
        byte[] operandUtf8 = Utf8.encode(operand);
        Buffers.Call<byte[]> call = (out, capacity) -> chess_explain_epd_operand(
                rules.value(), epdUtf8, opcodeUtf8, operandUtf8, out, capacity);
        return Buffers.explanation(call);
    }

    /**
     * Returns a score as one number, which is greater for a better score. It is the centipawns, up
     * to 50,000, or else 100,000 less the moves to mate, with the score's sign.
     */
    static int scoreNumber(ScoreKind scoreKind, int value) {
        int[] stored = {0};
        Results.check(chess_score_number(scoreKind.value(), value, stored));
        return stored[0];
    }

    /**
     * Returns the points that a side with this score can expect, in thousandths. The curve is the
     * one that Lichess fitted to its players' games.
     */
    static int scoreExpectation(ScoreKind scoreKind, int value) {
        return Results.check(chess_score_expectation(scoreKind.value(), value));
    }

    /** Returns the library's version, such as "1.1.0". */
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
