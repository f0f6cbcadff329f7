// Generated from include/chess.h by bindings/generate.py; do not edit it.

package org.libchess;

import static org.libchess.LibChess.*;

import java.util.List;
import java.util.Optional;

/** The methods of {@link Draws} that only pass values through. */
abstract class GeneratedDraws {
    final Handle handle;

    GeneratedDraws(Handle handle) {
        this.handle = handle;
    }

    /**
     * Chooses a DrawPolicy, which may end or reopen the game at once. It has no effect under
     * king-capture rules.
     */
    public void setPolicy(DrawPolicy policy) {
        handle.check(chess_game_set_draw_policy(handle.value, policy.value()));
    }

    /** Returns the game's DrawPolicy. */
    public DrawPolicy policy() {
        return DrawPolicy.of(handle.check(chess_game_draw_policy(handle.value)));
    }

    /**
     * Offers a draw for {@code color}, at any time. The offer lapses when the opponent moves, and
     * when the current point is moved. If the opponent's offer stands, this accepts it.
     */
    public void offer(Color color) {
        handle.check(chess_game_offer_draw(handle.value, color.value()));
    }

    /**
     * Accepts, for {@code color}, its opponent's offer. Fails with {@link ErrorCode#NOT_FOUND} if
     * there is none, and {@link ErrorCode#TOO_EARLY} before move number 2, since each side must
     * have moved (FIDE 5.2.3).
     */
    public void accept(Color color) {
        handle.check(chess_game_accept_draw(handle.value, color.value()));
    }

    /**
     * Declines, for {@code color}, its opponent's offer. Fails with {@link ErrorCode#NOT_FOUND} if
     * there is none.
     */
    public void decline(Color color) {
        handle.check(chess_game_decline_draw(handle.value, color.value()));
    }

    /** Returns the colour whose offer stands, or nothing. */
    public Optional<Color> offeredBy() {
        int result = chess_game_draw_offer(handle.value);
        if (handle.keep(result) == CHESS_ERROR_NOT_FOUND) {
            return Optional.empty();
        }
        return Optional.of(Color.of(handle.check(result)));
    }

    /**
     * Returns the draws that the side to move can claim: now, for {@link Move#NULL}, or with a
     * legal move that it intends to play (FIDE 9.2, 9.3). Under {@link DrawPolicy#ON_CLAIM} the
     * draws that are otherwise automatic are among them. There are at most 5.
     *
     * @throws IllegalMoveException if a move is refused
     */
    public List<Ending> claimable(Move move) {
        Buffers.Call<int[]> call = (out, capacity) -> {
            int result = chess_game_claimable_draws(handle.value, move.value(), out, capacity);
            Refusals.check(handle, result, move.value());
            return handle.keep(result);
        };
        return Buffers.list(Ending::of, call);
    }

    /**
     * Plays the intended move, unless it is {@link Move#NULL}, and ends the game with a draw that
     * {@link Draws#claimable} lists. A wrong claim is {@link ErrorCode#NO_CLAIM} and plays nothing.
     *
     * @throws IllegalMoveException if a move is refused
     */
    public void claim(Ending ending, Move move) {
        int result = chess_game_claim_draw(handle.value, ending.value(), move.value());
        Refusals.check(handle, result, move.value());
        handle.check(result);
    }

    /**
     * Claims a draw for {@code color}, whose turn it must be. Is the claim right? A wrong one is an
     * offer of a draw (FIDE 9.1.2.3), and its intended move is played (9.5.3), unless that offer
     * meets the opponent's.
     *
     * @throws IllegalMoveException if a move is refused
     */
    public boolean claimOrOffer(Color color, Ending ending, Move move) {
        int result = chess_game_claim_or_offer_draw(
                handle.value, color.value(), ending.value(), move.value());
        Refusals.check(handle, result, move.value());
        return handle.check(result) == 1;
    }
}
