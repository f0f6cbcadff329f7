package org.libchess;

import static org.libchess.LibChess.*;
import static org.libchess.Results.check;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A square. There is one instance of each, and their order is a1, b1 and so on to h8. */
public final class Square extends GeneratedSquare implements Comparable<Square> {
    private static final List<Square> ALL =
            IntStream.range(0, 64).mapToObj(Square::new).collect(Collectors.toUnmodifiableList());

    private Square(int value) {
        super(value);
    }

    /** Returns the 64 squares in order, so that each one's index is its {@link #value}. */
    public static List<Square> all() {
        return ALL;
    }

    /**
     * Returns the square at a row and a column. Row 0 is White's back rank, column 0 the a-file.
     *
     * @throws ChessException if it is off the board
     */
    public static Square at(int row, int col) {
        return of(check(chess_square_at(row, col)));
    }

    /**
     * Returns the square with a name such as "e4" or "E4".
     *
     * @throws ChessException if the text names no square
     */
    public static Square parse(String name) {
        return of(check(chess_square_parse(Utf8.encode(name))));
    }

    /** Tells whether a row and a column are both on the board. */
    public static boolean isOnBoard(int row, int col) {
        return chess_is_on_board(row, col) == 1;
    }

    static Square of(int value) {
        return ALL.get(value);
    }

    static Optional<Square> optional(int value) {
        return value == CHESS_NO_SQUARE ? Optional.empty() : Optional.of(of(value));
    }

    /** Returns the number that stands for this in the C interface: {@code row * 8 + col}. */
    public int value() {
        return value;
    }

    @Override
    public int compareTo(Square other) {
        return Integer.compare(value, other.value);
    }
}
