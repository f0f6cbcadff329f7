package org.libchess;

/**
 * A live view of a line that replaces one move of another. Once it is removed, or in play mode the
 * move that it replaces is taken back, using it throws {@link ChessException} with {@link
 * ErrorCode#NOT_FOUND}. Once it is promoted, it is a view of the moves that it displaced.
 */
public final class Variation extends GeneratedVariation {
    Variation(Handle game, int number) {
        super(game, number);
    }
}
