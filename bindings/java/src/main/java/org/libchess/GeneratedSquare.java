// Generated from include/chess.h by bindings/generate.py; do not edit it.

package org.libchess;

import static org.libchess.LibChess.*;

import java.util.List;

/** The methods of {@link Square} that only pass values through. */
abstract class GeneratedSquare {
    final int value;

    GeneratedSquare(int value) {
        this.value = value;
    }

    /** Returns a square's row: 0 for rank 1. */
    public int row() {
        return Results.check(chess_square_row(value));
    }

    /** Returns a square's column: 0 for the a-file. */
    public int col() {
        return Results.check(chess_square_col(value));
    }

    /** Returns a square's name, such as "e4". */
    @Override
    public String toString() {
        Buffers.Call<byte[]> call = (out, capacity) -> chess_square_name(value, out, capacity);
        return Buffers.text(call);
    }

    /** Is a square light, as h1 is? */
    public boolean isLight() {
        return Results.check(chess_square_is_light(value)) == 1;
    }

    /** Are two squares on one rank? */
    public boolean sharesRank(Square second) {
        return Results.check(chess_squares_share_rank(value, second.value())) == 1;
    }

    /** Are two squares on one file? */
    public boolean sharesFile(Square second) {
        return Results.check(chess_squares_share_file(value, second.value())) == 1;
    }

    /** Are two squares on one diagonal? A square shares each of its lines with itself. */
    public boolean sharesDiagonal(Square second) {
        return Results.check(chess_squares_share_diagonal(value, second.value())) == 1;
    }

    /**
     * Returns the squares strictly between two squares, starting next to this one. There are at
     * most 6, and none if the two share no line.
     */
    public List<Square> between(Square to) {
        Buffers.Call<int[]> call =
                (out, capacity) -> chess_squares_between(value, to.value(), out, capacity);
        return Buffers.list(Square::of, call);
    }
}
