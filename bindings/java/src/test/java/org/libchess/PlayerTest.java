package org.libchess;

import static org.junit.jupiter.api.Assertions.*;
import static org.libchess.ErrorCode.*;
import static org.libchess.Fixtures.*;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class PlayerTest {
    private static final Duration MOMENT = Duration.ofMillis(1);

    private final Game game = new Game();

    /** The strongest level has no limit, so on a new game only a stop ends its search. */
    private final Player player = new Player(Player.MAX_LEVEL);

    @AfterEach
    void close() {
        player.close();
        game.close();
    }

    @Test
    void aPlayerFindsAMateAndDoesNotPlayIt() throws InterruptedException {
        assertEquals(Optional.empty(), player.score());
        assertEquals(List.of(), player.bestLine());
        player.setMaxDepth(3);
        try (Game doomed = played("f3 e5 g4")) {
            assertEquals(move("d8", "h4"), player.choose(doomed));
            assertEquals(Status.IN_PROGRESS, doomed.status());
        }
        Score score = player.score().orElseThrow();
        assertEquals(new Score(ScoreKind.MATE, 1), score);
        assertEquals(new Score(ScoreKind.MATE, 1).hashCode(), score.hashCode());
        assertNotEquals(new Score(ScoreKind.CENTIPAWNS, 1), score);
        assertEquals(List.of(move("d8", "h4")), player.bestLine());
        assertTrue(player.depth() > 0 && player.nodes() > 0);
    }

    @Test
    void eachLimitEndsASearch() throws InterruptedException {
        assertTrue(game.isLegal(player.choose(game, MOMENT)));
        assertTrue(game.isLegal(player.choose(game, Duration.ZERO)));
        player.setClock(Duration.ofMillis(20), MOMENT);
        assertTrue(game.isLegal(player.choose(game)));
        player.setMaxDepth(2);
        player.choose(game);
        assertEquals(2, player.depth());
        player.setMaxDepth(0);
        player.setMaxNodes(500);
        assertTrue(game.isLegal(player.choose(game)));
    }

    @Test
    void anInlineSearchTakesTurnsWithTheOthers() throws Exception {
        FutureTask<Move> inline = new FutureTask<>(() -> player.chooseInline(game));
        new Thread(null, inline, "roomy", 4 << 20).start();
        while (player.depth() < 2) {
            assertFalse(inline.isDone());
            Thread.sleep(1);
        }
        assertRefused(BUSY, () -> player.start(game));
        assertRefused(BUSY, () -> player.chooseInline(game, MOMENT));
        assertTrue(player.stop());
        assertTrue(game.isLegal(inline.get()));
        assertTrue(game.isLegal(player.choose(game, MOMENT)));
    }

    @Test
    void aSeedAndANodeLimitRepeatAGame() throws InterruptedException {
        assertEquals(seededOpening(), seededOpening());
    }

    @Test
    void whatIsOutOfRangeIsRefused() throws InterruptedException {
        assertRefused(BAD_ARGUMENT, () -> new Player(Player.MIN_LEVEL - 1));
        assertRefused(BAD_ARGUMENT, () -> new Player(Player.MAX_LEVEL + 1));
        assertRefused(BAD_ARGUMENT, () -> player.choose(game, Duration.ofNanos(-1)));
        assertRefused(BAD_ARGUMENT, () -> player.choose(game, Duration.ofMillis(1L << 32)));
        assertRefused(BAD_ARGUMENT, () -> player.setClock(MOMENT, MOMENT, -1));
        assertRefused(BAD_ARGUMENT, () -> player.setTableSize(0));
        try (Game over = played("f3 e5 g4 Qh4")) {
            assertRefused(GAME_OVER, () -> player.choose(over));
        }
        assertEquals(Player.MAX_LEVEL, player.level());
        assertTrue(game.isLegal(player.choose(game, MOMENT)));
    }

    @Test
    void aStopStraightAfterTheStartIsNeverLost() throws InterruptedException {
        for (int round = 0; round < 200; round++) {
            Search search = player.start(game);
            assertTrue(search.stop());
            assertTrue(game.isLegal(search.result()) && search.isDone());
        }
    }

    @Test
    void aRunningSearchCanBeReadAndLeavesItsGameUsable() throws InterruptedException {
        List<Move> firstMoves = game.legalMoves();
        try (Search search = player.start(game)) {
            game.play("e4");
            awaitDepth(search, 2);
            assertEquals(ScoreKind.CENTIPAWNS, player.score().orElseThrow().kind());
            assertTrue(player.nodes() > 0 && firstMoves.contains(player.bestLine().get(0)));
            assertRefused(BUSY, () -> player.choose(game));
            assertRefused(BUSY, () -> player.setSeed(1));
            assertTrue(player.stop());
            assertEquals(search.result(), player.bestLine().get(0));
        }
    }

    @Test
    void aFinishedSearchCannotStopALaterOne() throws InterruptedException {
        Search first = player.start(game, MOMENT);
        first.result();
        try (Search second = player.start(game)) {
            assertFalse(first.stop());
            first.close();
            awaitDepth(second, player.depth() + 2);
            assertTrue(second.stop());
        }
    }

    @Test
    void closingASearchLeavesThePlayerFreeAndTheMoveReadable() throws InterruptedException {
        Search search = player.start(game);
        search.close();
        assertFalse(player.stop());
        assertTrue(game.isLegal(search.result()));
    }

    @Test
    void aDroppedSearchEnds() throws InterruptedException {
        player.start(game);
        while (true) {
            try {
                player.setSeed(1);
                break;
            } catch (ChessException refusal) {
                assertEquals(BUSY, refusal.code());
                System.gc();
                Thread.sleep(10);
            }
        }
        assertFalse(player.stop());
    }

    @Test
    void closingThePlayerEndsItsSearch() {
        Search search = player.start(game);
        player.close();
        assertThrows(IllegalStateException.class, search::result);
        assertThrows(IllegalStateException.class, () -> player.start(game));
        assertFalse(search.stop());
    }

    @Test
    void anInterruptEndsAChoice() throws InterruptedException {
        Thread.currentThread().interrupt();
        assertThrows(InterruptedException.class, () -> player.choose(game));
        assertFalse(player.stop());
        assertTrue(game.isLegal(player.choose(game, MOMENT)));
    }

    @Test
    void anInterruptEndsAWaitThatHasBegunButNotTheSearch() throws InterruptedException {
        try (Search search = player.start(game)) {
            FutureTask<Move> wait = new FutureTask<>(search::result);
            Thread waiter = new Thread(wait);
            waiter.start();
            assertFalse(search.waitFor(Duration.ofMillis(50)));
            waiter.interrupt();
            Throwable failure = assertThrows(ExecutionException.class, wait::get);
            assertInstanceOf(InterruptedException.class, failure.getCause());
            assertFalse(search.waitFor(Duration.ofSeconds(Long.MIN_VALUE)));
            assertFalse(search.isDone());
        }
    }

    @Test
    void closingASearchGivesItsMoveToAThreadThatWaits() throws Exception {
        Search search = player.start(game);
        FutureTask<Move> wait = new FutureTask<>(search::result);
        new Thread(wait).start();
        awaitDepth(search, 4);
        search.close();
        player.close();
        assertEquals(search.result(), wait.get());
        assertTrue(search.isDone() && search.waitFor(Duration.ZERO));
    }

    @Test
    void aSearchKeepsItsPlayerAlive() throws InterruptedException {
        try (Search search = new Player(Player.MAX_LEVEL).start(game)) {
            System.gc();
            assertFalse(search.waitFor(Duration.ofMillis(100)));
            search.stop();
            assertTrue(game.isLegal(search.result()));
        }
    }

    private void awaitDepth(Search search, int depth) throws InterruptedException {
        while (player.depth() < depth) {
            assertFalse(search.waitFor(MOMENT));
        }
    }

    private static String seededOpening() throws InterruptedException {
        try (Game opening = new Game();
                Player weak = new Player(Player.MIN_LEVEL)) {
            weak.setSeed(-7);
            weak.setMaxNodes(200);
            for (int ply = 0; ply < 4; ply++) {
                opening.play(weak.choose(opening));
            }
            return opening.fen();
        }
    }
}
