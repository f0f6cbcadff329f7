package org.libchess;

import static org.libchess.LibChess.*;

import com.sun.jna.Memory;
import java.util.Optional;

/**
 * Turns a game's refusal of a move into an exception that has the library's explanation. Each
 * {@code check} lets any other result pass, errors too.
 */
final class Refusals {
    private Refusals() {}

    static void check(Handle game, long result, int move) {
        if (!Verdicts.isRefusal(result)) {
            return;
        }
        // The move is explained only if it is the cause, which it is not of a stale request.
        if (game.keep(chess_game_check_move(game.value, move)) != result) {
            throw exception(result, Optional.empty(), 0);
        }
        throw explained(game, result, 0, (out, n) -> chess_game_explain(game.value, move, out, n));
    }

    static void check(Handle game, long result, byte[] text) {
        if (Verdicts.isRefusal(result)) {
            throw explained(
                    game, result, 0, (out, n) -> chess_game_explain_text(game.value, text, out, n));
        }
    }

    static void check(Handle game, long result, int line, int ply, int[] moves, int index) {
        if (Verdicts.isRefusal(result)) {
            Buffers.Call<byte[]> why = (out, n) ->
                    chess_game_explain_moves(game.value, line, ply, moves, moves.length, out, n);
            throw explained(game, result, index, why);
        }
    }

    static void check(Handle game, long result, int line, int ply, String[] texts, int index) {
        if (!Verdicts.isRefusal(result)) {
            return;
        }
        try (Memory block = Texts.of(texts)) {
            Buffers.Call<byte[]> why = (out, n) ->
                    chess_game_explain_texts(game.value, line, ply, block, texts.length, out, n);
            throw explained(game, result, index, why);
        }
    }

    static Optional<ErrorCode> code(Handle game, int result) {
        if (Verdicts.isRefusal(game.keep(result))) {
            return Optional.of(ErrorCode.of(result));
        }
        game.check(result);
        return Optional.empty();
    }

    static IllegalMoveException exception(long result, Optional<String> explanation, int index) {
        ErrorCode code = ErrorCode.of((int) result);
        return new IllegalMoveException(code, explanation.orElseGet(code::message), index);
    }

    private static IllegalMoveException explained(
            Handle game, long result, int index, Buffers.Call<byte[]> why) {
        return exception(result, Buffers.explanation(game.keep(why)), index);
    }
}
