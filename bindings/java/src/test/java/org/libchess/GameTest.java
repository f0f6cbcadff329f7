package org.libchess;

import static org.junit.jupiter.api.Assertions.*;
import static org.libchess.Fixtures.*;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

class GameTest {
    private static final String PINNED = "d4 e6 Nc3 Bb4";

    @Test
    void aMateEndsTheGame() {
        try (Game game = played("f3 e5 g4")) {
            assertEquals(Optional.of(Color.BLACK), game.turn());
            assertEquals(Optional.empty(), game.ending());
            game.play("Qh4");
            assertEquals(Optional.empty(), game.turn());
            assertEquals(Color.WHITE, game.sideToMove());
            assertEquals(Optional.of(Ending.CHECKMATE), game.ending());
            assertEquals(List.of(), game.legalMoves());
            assertEquals(List.of(3, 1), List.of(game.moveNumber(), game.halfmoveClock()));
            assertRefused(ErrorCode.GAME_OVER, () -> game.play("a3"));
        }
    }

    @Test
    void playingReturnsTheCapturedPiece() {
        try (Game game = played("e4 d5")) {
            assertEquals(Optional.of(Piece.BLACK_PAWN), game.play(move("e4", "d5")));
            assertEquals(Optional.of(Piece.WHITE_PAWN), game.move(7, 3, 4, 3));
            assertEquals(Optional.empty(), game.playAt(4, game.parseMove("Nc3")));
        }
    }

    @Test
    void everyUseOfAnIllegalMoveIsExplained() {
        try (Game game = played(PINNED)) {
            Move move = move("c3", "e4");
            List<Executable> uses =
                    List.of(
                            () -> game.play(move),
                            () -> game.play("Ne4"),
                            () -> game.parseMove("Ne4"),
                            () -> game.move(2, 2, 3, 4),
                            () -> game.playAt(4, move),
                            () -> game.san(move),
                            () -> game.longAlgebraic(move),
                            () -> game.describeMove(move),
                            () -> game.isCapture(move),
                            () -> game.givesCheck(move),
                            () -> game.playMoves(List.of(move)),
                            () -> game.playMoves("Ne4"),
                            () -> game.draws().claimable(move),
                            () -> game.draws().claim(Ending.FIFTY_MOVES, move));
            for (Executable use : uses) {
                IllegalMoveException refusal = assertThrows(IllegalMoveException.class, use);
                assertEquals(ErrorCode.KING_IN_CHECK, refusal.code());
                assertMentions("pinned by the bishop on b4", refusal);
            }
            assertEquals(4, game.history().ply());
        }
    }

    @Test
    void aMoveCanBeJudgedWithoutAnException() {
        try (Game game = played(PINNED)) {
            assertEquals(Optional.of(ErrorCode.KING_IN_CHECK), game.refusal(move("c3", "e4")));
            assertEquals(Optional.of(ErrorCode.NO_LEGAL_MOVE), game.refusal(square("c3")));
            assertTrue(game.explain(square("c3")).isPresent());
            assertTrue(game.isLegal(move("e2", "e4")));
            assertEquals(Optional.empty(), game.explain("e4"));
            assertEquals(2, game.legalMoves(square("e2")).size());
        }
    }

    @Test
    void whatIsNoMoveAtAllIsRefusedToo() {
        try (Game game = new Game()) {
            assertRefused(ErrorCode.SYNTAX, () -> game.play("hello"));
            assertRefused(ErrorCode.LIMIT, () -> game.play("e".repeat(5000)));
            assertRefused(ErrorCode.OFF_BOARD, () -> game.move(1, 0, -1, 0));
            assertRefused(ErrorCode.WRONG_PLY, () -> game.playAt(1, move("e2", "e4")));
            assertThrows(ChessException.class, () -> game.play(Move.fromValue(0)));
        }
    }

    @Test
    void aListIsPlayedWholeOrNotAtAll() {
        try (Game game = new Game()) {
            List<Move> moves = List.of(move("e2", "e4"), move("e7", "e5"), move("e4", "e5"));
            IllegalMoveException refusal =
                    assertThrows(IllegalMoveException.class, () -> game.playMoves(moves));
            assertEquals(2, refusal.index());
            assertMentions("e4", refusal);
            game.playMoves(List.of());
            assertEquals(0, game.history().ply());
            game.playMoves(moves.subList(0, 2));
            assertEquals(moves.subList(0, 2), game.history().moves());
        }
    }

    @Test
    void textsArePlayedWholeOrNotAtAll() {
        try (Game game = new Game()) {
            Executable pinned = () -> game.playMoves("d4", "e6", "Nc3", "Bb4", "Ne4");
            IllegalMoveException refusal = assertThrows(IllegalMoveException.class, pinned);
            assertEquals(4, refusal.index());
            assertMentions("pinned by the bishop on b4", refusal);
            assertRefused(ErrorCode.SYNTAX, () -> game.playMoves("e4", "hello"));
            assertRefused(ErrorCode.BAD_ARGUMENT, () -> game.playMoves("e4", "e5\0"));
            assertEquals(List.of(), game.parseMoves(List.of()));
            List<Move> moves = game.parseMoves(List.of("e4", "♞f6"));
            assertEquals(List.of(move("e2", "e4"), move("g8", "f6")), moves);
            assertEquals(0, game.history().ply());
            game.playMoves("e4", "g8f6");
            assertEquals(moves, game.history().moves());
        }
    }

    @Test
    void aMoveIsKnownToCaptureOrCheckBeforeItIsPlayed() {
        try (Game game = played("e4 d5")) {
            assertTrue(game.isCapture(move("e4", "d5")));
            assertFalse(game.givesCheck(move("e4", "d5")));
            assertFalse(game.isCapture(move("f1", "b5")));
            assertTrue(game.givesCheck(move("f1", "b5")));
        }
    }

    @Test
    void onlyACallThatTakesAMoveCallsItIllegal() {
        try (Game over = played("f3 e5 g4 Qh4")) {
            assertThrows(IllegalMoveException.class, () -> over.play("a3"));
            List<Executable> others =
                    List.of(
                            () -> over.resign(Color.WHITE),
                            () -> over.draws().claim(Ending.FIFTY_MOVES),
                            () -> over.board().targets(square("e4")),
                            () -> Move.fromUci("e4"));
            for (Executable other : others) {
                assertSame(ChessException.class, assertThrows(Exception.class, other).getClass());
            }
        }
    }

    @Test
    void aMoveIsWrittenInEachNotation() {
        try (Game game = new Game()) {
            Move move = game.parseMove("♘f3");
            assertEquals("Nf3", game.san(move));
            assertEquals("Ng1-f3", game.longAlgebraic(move));
        }
    }

    @Test
    void aLongListOfMovesComesBackWhole() {
        try (Game game = Game.fromFen("R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w")) {
            assertEquals(218, Set.copyOf(game.legalMoves()).size());
            assertEquals(218, game.perft(1));
        }
    }

    @Test
    void aBadStartIsRefused() {
        ChessException kingless =
                assertRefused(ErrorCode.BAD_POSITION, () -> Game.fromFen("8/8/8/8/8/8/8/K7 w"));
        assertMentions("king", kingless);
        assertNotEquals(ErrorCode.BAD_POSITION.message(), kingless.getMessage());
        assertRefused(ErrorCode.SYNTAX, () -> Game.fromFen("nonsense"));
        assertRefused(ErrorCode.LIMIT, () -> Game.fromFen("8".repeat(5000)));
        assertRefused(ErrorCode.BAD_ARGUMENT, () -> Game.chess960(960));
        assertRefused(ErrorCode.CORRUPT, () -> Game.restore(new byte[0]));
    }

    @Test
    void aGameLoadsAFenOrSaysWhatIsWrongWithIt() {
        try (Game game = new Game(Rules.KING_CAPTURE)) {
            String fen = "8/8/8/8/8/8/8/R7 w - - 0 1";
            game.loadFen(fen);
            assertMentions("Field 1", assertRefused(ErrorCode.SYNTAX, () -> game.loadFen("8/8")));
            assertEquals(fen, game.fen());
        }
    }

    @Test
    void chess960StartsFromItsNumber() {
        try (Game game = Game.chess960(0)) {
            assertEquals(Rules.CHESS960, game.rules());
            assertTrue(game.fen().startsWith("bbqnnrkr/"));
        }
    }

    @Test
    void aFenIsReadUnderTheRulesThatAreGiven() {
        try (Game game = Game.fromFen("8/8/8/8/8/8/8/R7 w", Rules.KING_CAPTURE)) {
            assertEquals(Rules.KING_CAPTURE, game.rules());
            assertEquals(14, game.legalMoves().size());
        }
    }

    @Test
    void anEditClearsAndThenPlaces() {
        Set<Square> cleared = Set.of(square("a1"), square("b1"));
        Map<Square, Piece> placed = Map.of(square("b1"), Piece.WHITE_QUEEN);
        try (Game game = new Game();
                Game edited = game.edit(cleared, placed, Color.BLACK)) {
            assertEquals("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1QBQKBNR b Kkq - 0 1", edited.fen());
            Executable kingless = () -> game.edit(Set.of(square("e1")), Map.of(), Color.WHITE);
            assertMentions("king", assertRefused(ErrorCode.BAD_POSITION, kingless));
        }
    }

    @Test
    void resigningAndRunningOutOfTimeLose() {
        try (Game game = new Game();
                Game copy = game.copy()) {
            game.resign(Color.WHITE);
            copy.flagFall(Color.BLACK);
            assertEquals(Status.BLACK_WON, game.status());
            assertEquals(Status.WHITE_WON, copy.status());
            assertEquals(Optional.of(Ending.TIMEOUT), copy.ending());
        }
    }
}
