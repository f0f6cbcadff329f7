package org.libchess;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * A live view of a game's position, whoever is to move and also when the game is over. Its lists
 * and maps run from a1 to h8.
 */
public final class Board extends GeneratedBoard {
    Board(Handle game) {
        super(game);
    }

    /** Returns every piece, by its square. */
    public Map<Square, Piece> pieces() {
        List<Optional<Piece>> cells = cells();
        Map<Square, Piece> pieces = new TreeMap<>();
        for (Square square : Square.all()) {
            cells.get(square.value()).ifPresent(piece -> pieces.put(square, piece));
        }
        return Collections.unmodifiableMap(pieces);
    }

    /** Returns a side's pieces, by their squares. */
    public Map<Square, Piece> pieces(Color color) {
        return bySquare(piecePairs(color));
    }

    /** Reads pairs of a piece and its square. */
    static Map<Square, Piece> bySquare(List<Integer> pairs) {
        Map<Square, Piece> pieces = new TreeMap<>();
        for (int index = 0; index < pairs.size(); index += 2) {
            pieces.put(Square.of(pairs.get(index + 1)), Piece.of(pairs.get(index)));
        }
        return Collections.unmodifiableMap(pieces);
    }

    /** Maps the square of each of a side's pieces that is pinned to its king to its pinner's. */
    public Map<Square, Square> pins(Color color) {
        List<Integer> pairs = pinPairs(color);
        Map<Square, Square> pins = new TreeMap<>();
        for (int index = 0; index < pairs.size(); index += 2) {
            pins.put(Square.of(pairs.get(index)), Square.of(pairs.get(index + 1)));
        }
        return Collections.unmodifiableMap(pins);
    }
}
