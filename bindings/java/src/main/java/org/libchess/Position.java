package org.libchess;

import java.util.Arrays;

/**
 * An immutable position from {@link Game#position}, which can be a key in sets and maps. Two are
 * equal just when their rules, pieces, turn, castling rights and legal en passant captures are.
 */
public final class Position extends GeneratedPosition implements Comparable<Position> {
    Position(byte[] bytes) {
        super(bytes);
    }

    /**
     * Returns the position that {@link #toBytes} gave.
     *
     * @throws ChessException if the bytes are damaged, or of a newer rule set
     */
    public static Position fromBytes(byte[] bytes) {
        Position position = new Position(bytes.clone());
        Game.fromPosition(position).close();
        return position;
    }

    /** Returns a few bytes, which are the same on every platform and in every later version. */
    public byte[] toBytes() {
        return bytes.clone();
    }

    /** Orders positions by their bytes, which means nothing in chess. */
    @Override
    public int compareTo(Position other) {
        return Arrays.compareUnsigned(bytes, other.bytes);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Position && Arrays.equals(((Position) other).bytes, bytes);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(bytes);
    }

    /** Returns its FEN, at move 1. */
    @Override
    public String toString() {
        try (Game game = Game.fromPosition(this)) {
            return game.fen();
        }
    }
}
