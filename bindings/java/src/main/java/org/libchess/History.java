package org.libchess;

import java.util.List;
import java.util.Map;

/**
 * A live view of a game's line of moves and its current point. A ply is a point: 0 is the start,
 * and the first move is played at ply 0. In play mode a move drops what could have been redone. A
 * record or a study may have {@link Move#NULL} among its moves.
 */
public final class History extends GeneratedHistory {
    History(Handle game) {
        super(game);
    }

    /** Lists the {@link #moves} in standard algebraic notation, where a null move is "--". */
    public List<String> san() {
        String line = joinedSan();
        return line.isEmpty() ? List.of() : List.of(line.split(" "));
    }

    /** Returns the pieces that the move at an earlier ply exploded, by their squares before it. */
    public Map<Square, Piece> explosionAt(int ply) {
        return Board.bySquare(explosionPairsAt(ply));
    }
}
