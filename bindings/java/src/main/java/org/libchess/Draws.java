package org.libchess;

import static org.libchess.LibChess.*;

import java.util.List;

/** A live view of a game's draw offers, claims and policy. */
public final class Draws extends GeneratedDraws {
    Draws(Handle game) {
        super(game);
    }

    /** Lists the draws that the side to move can claim now. */
    public List<Ending> claimable() {
        Buffers.Call<int[]> call =
                (out, size) -> chess_game_claimable_draws(handle.value, CHESS_NO_MOVE, out, size);
        return Buffers.list(Ending::of, handle.keep(call));
    }

    /**
     * Ends the game with a draw that {@link #claimable()} lists.
     *
     * @throws ChessException if the claim is wrong
     */
    public void claim(Ending ending) {
        handle.check(chess_game_claim_draw(handle.value, ending.value(), CHESS_NO_MOVE));
    }

    /**
     * Claims a draw for the side to move, and tells whether the claim is right. A wrong one is an
     * offer of a draw.
     */
    public boolean claimOrOffer(Color color, Ending ending) {
        return claimOrOffer(color, ending, Move.NULL);
    }
}
