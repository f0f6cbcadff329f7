package org.libchess;

import static org.junit.jupiter.api.Assertions.*;
import static org.libchess.Fixtures.*;

import java.util.Optional;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;

class ServerTest {
    @Test
    void aTimedGameRunsToAFlagFall() {
        try (Game game = new Game()) {
            assertEquals(OptionalLong.empty(), game.timeLeft(Color.WHITE));
            assertEquals(OptionalLong.empty(), game.deadline());
            ChessException prose =
                    assertThrows(ChessException.class, () -> game.setTimeControl("5 min"));
            assertTrue(prose.getMessage().startsWith("\"5 min\": A time control"));
            game.setTimeControl("180+2");
            // System.nanoTime may be negative, and a deadline equal to an error's code.
            game.startClock(-185_010);
            assertEquals(Status.IN_PROGRESS, game.setTime(-180_010));
            game.play("e4");
            assertEquals(OptionalLong.of(177_000), game.timeLeft(Color.WHITE));
            assertEquals(OptionalLong.of(-10), game.deadline());
            assertEquals(Status.WHITE_WON, game.setTime(0));
            assertThrows(ChessException.class, () -> game.setTimeControl("60"));
        }
    }

    @Test
    void aRequestIsRefusedForItsSideOrRevisionAndNotForItsMove() {
        try (Game game = new Game()) {
            Move blocked = move("a1", "a5");
            game.trackRevisions();
            IllegalMoveException turn =
                    assertThrows(
                            IllegalMoveException.class, () -> game.playAs(Color.BLACK, blocked));
            assertEquals(ErrorCode.WRONG_TURN.message(), turn.getMessage());
            IllegalMoveException stale =
                    assertThrows(
                            IllegalMoveException.class,
                            () -> game.playAtRevision(7, Color.WHITE, blocked));
            assertEquals(ErrorCode.WRONG_REVISION.message(), stale.getMessage());
            game.playAtRevision(game.revision().getAsLong(), Color.WHITE, move("e2", "e4"));
            assertFalse(game.draws().claimOrOffer(Color.BLACK, Ending.FIFTY_MOVES));
            assertEquals(Optional.of(Color.BLACK), game.draws().offeredBy());
        }
    }

    @Test
    void aHelpmateProvesThatASideCanWin() {
        try (Game game = Game.fromFen("4k3/8/8/8/8/8/8/R3K3 w")) {
            assertTrue(game.canWin(Color.WHITE, 100_000));
            assertEquals(Optional.empty(), game.helpmate(Color.BLACK, 100_000));
            game.playMoves(game.helpmate(Color.WHITE, 100_000).orElseThrow());
            game.adjudicate(Status.DRAW);
            game.reopen();
            assertEquals(Optional.of(Ending.CHECKMATE), game.ending());
        }
    }
}
