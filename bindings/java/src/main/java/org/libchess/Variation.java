package org.libchess;

/**
 * A live view of a line that replaces one move of another. Once it is removed, or the move that it
 * replaces is taken back, using it throws {@link ChessException} with {@link ErrorCode#NOT_FOUND}.
 */
public final class Variation extends GeneratedVariation {
    Variation(Handle game, int number) {
        super(game, number);
    }
}
