package org.libchess;

import java.util.List;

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
}
