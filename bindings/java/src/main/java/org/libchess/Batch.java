package org.libchess;

import static org.libchess.LibChess.*;

import java.util.List;

/**
 * Many games that are stepped together, and shown to a network together. Any thread may use it.
 * {@code chess.h} lists the planes.
 */
public final class Batch extends GeneratedBatch implements AutoCloseable {
    /** The planes that hold all of a position without pockets or counts of checks. */
    public static final int STANDARD_PLANES = CHESS_STANDARD_PLANES;

    /** The planes that hold all of any position. */
    public static final int MAX_PLANES = CHESS_MAX_PLANES;

    /** Makes a batch that has no games yet. */
    public Batch() {
        this(chess_batch_create());
    }

    Batch(long created) {
        super(new Handle(created, LibChess::chess_batch_free));
    }

    /**
     * Adds a game for each FEN.
     *
     * @throws ChessException if one is refused, and then none is added
     */
    public void addFens(List<String> fens, Rules rules) {
        String[] texts = fens.toArray(String[]::new);
        int[] at = {-1};
        int result =
                handle.keep(
                        chess_batch_add_fens(
                                handle.value, rules.value(), Texts.of(texts), texts.length, at));
        if (at[0] >= 0) {
            String why = Library.explainFen(rules, texts[at[0]]).orElse("");
            throw Results.failure(result, "FEN " + at[0] + ": " + why);
        }
        handle.check(result);
    }

    /**
     * Plays a move in every game, given by its {@linkplain Move#index index}. It passes over a game
     * that is over, or whose index is -1.
     *
     * @throws ChessException if one is refused, and then none is played
     */
    public void step(int[] indices) {
        int[] at = {-1};
        int result = handle.keep(chess_batch_step(handle.value, indices, indices.length, at));
        if (at[0] >= 0) {
            throw Results.failure(result, "Game " + at[0] + ": " + ErrorCode.of(result).message());
        }
        handle.check(result);
    }

    /** Frees its native memory. Closing again is harmless. */
    @Override
    public void close() {
        handle.close();
    }
}
