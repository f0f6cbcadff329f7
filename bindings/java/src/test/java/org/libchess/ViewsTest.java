package org.libchess;

import static org.junit.jupiter.api.Assertions.*;
import static org.libchess.Fixtures.*;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ViewsTest {
    @Test
    void theBoardShowsThePieces() {
        try (Game game = new Game()) {
            Board board = game.board();
            assertEquals(0x463b96181691fc9cL, board.hash());
            game.play("e4");
            assertEquals(Optional.of(Piece.WHITE_PAWN), board.pieceAt(square("e4")));
            assertEquals(Optional.of(Color.BLACK), board.colorAt(square("e7")));
            assertEquals(Optional.empty(), board.colorAt(square("e2")));
            assertEquals(Piece.BLACK_KING, board.pieces().get(square("e8")));
            assertEquals(Piece.WHITE_QUEEN, board.pieces(Color.WHITE).get(square("d1")));
            assertTrue(board.diagram(Color.WHITE, DiagramStyle.UNICODE).contains("♔"));
            assertTrue(board.hasMatingMaterial(Color.WHITE));
        }
    }

    @Test
    void theBoardShowsKingsRightsAndEnPassant() {
        try (Game game = Game.fromFen("r3k3/8/8/3pP3/8/8/8/4K2R w Kq d6");
                Game kingless = Game.fromFen("8/8/8/8/8/8/8/R7 w", Rules.KING_CAPTURE)) {
            Board board = game.board();
            assertEquals(Optional.of(square("e8")), board.kingSquare(Color.BLACK));
            assertEquals(Optional.empty(), kingless.board().kingSquare(Color.BLACK));
            assertTrue(board.hasCastlingRight(Color.WHITE, Wing.KINGSIDE));
            assertFalse(board.hasCastlingRight(Color.WHITE, Wing.QUEENSIDE));
            assertEquals(square("a8"), board.castlingRook(Color.BLACK, Wing.QUEENSIDE).get());
            assertEquals(Optional.empty(), board.castlingRook(Color.BLACK, Wing.KINGSIDE));
            assertEquals(Optional.of(square("d6")), board.enPassantSquare());
            assertFalse(board.isCheck());
            game.play("Rh8");
            assertTrue(board.isCheck());
            assertEquals(Optional.empty(), board.enPassantSquare());
            assertEquals(1L << 63, board.bitboard(Color.WHITE, PieceType.ROOK));
        }
    }

    @Test
    void theBoardShowsChecksPinsAndTargets() {
        try (Game game = played("d4 e6 h3 Bb4")) {
            Board board = game.board();
            assertEquals(List.of(square("b4")), board.checkers());
            game.play("Nc3");
            assertEquals(Map.of(square("c3"), square("b4")), board.pins(Color.WHITE));
            assertEquals(List.of(square("b4")), board.attackers(square("c3"), Color.BLACK));
            assertTrue(board.isPathBlocked(square("b4"), square("e1")));
            assertEquals(List.of(square("h4")), board.targets(square("h3")));
            assertEquals(List.of(square("b3")), board.targets(Piece.WHITE_KNIGHT, square("a1")));
            assertRefused(ErrorCode.EMPTY_SQUARE, () -> board.targets(square("e4")));
        }
    }

    @Test
    void undoAndRedoStopAtTheEndsOfTheLine() {
        try (Game game = played("e4 d5 exd5");
                Game earlier = game.copyAt(1)) {
            History history = game.history();
            assertEquals(List.of("e4", "d5", "exd5"), history.san());
            assertEquals("d5", history.sanAt(1));
            assertEquals(List.of(Piece.BLACK_PAWN), history.captured(Color.BLACK));
            assertEquals(Optional.empty(), history.redo());
            assertEquals(Optional.of(move("e4", "d5")), history.undo());
            history.goTo(0);
            assertEquals(Optional.empty(), history.undo());
            assertEquals(List.of(), history.san());
            assertEquals(history.startFen(), game.fen());
            assertEquals(3, history.lastPly());
            assertRefused(ErrorCode.NOT_FOUND, () -> history.sanAt(0));
            assertEquals(Optional.of(move("d7", "d5")), earlier.history().redo());
        }
    }

    @Test
    void factsAreTheSameBeforeAndAfterTheMove() {
        try (Game game = played("e4 a6 e5 d5")) {
            MoveFacts facts = game.describeMove(game.parseMove("exd6"));
            assertTrue(facts.isEnPassant());
            assertEquals(Color.WHITE, facts.color());
            assertEquals(Optional.of(Piece.WHITE_PAWN), facts.piece());
            assertEquals(Optional.of(square("e5")), facts.from());
            assertEquals(Optional.of(square("d6")), facts.to());
            assertEquals(Optional.of(Piece.BLACK_PAWN), facts.captured());
            assertEquals(Optional.of(square("d5")), facts.capturedOn());
            assertEquals(Optional.empty(), facts.rookFrom());
            game.play(facts.move());
            assertEquals(facts, game.history().describeAt(4));
        }
    }

    @Test
    void factsShowCastlingPromotionAndCheck() {
        try (Game game = Game.fromFen("4k3/P7/8/8/8/8/8/4K2R w K")) {
            MoveFacts castling = game.describeMove(game.parseMove("O-O"));
            assertEquals(Optional.of(square("h1")), castling.rookFrom());
            assertEquals(Optional.of(square("f1")), castling.rookTo());
            MoveFacts promotion = game.describeMove(game.parseMove("a8=R"));
            assertEquals(Optional.of(PieceType.ROOK), promotion.promotion());
            assertTrue(promotion.isCheck());
            assertFalse(promotion.isCheckmate());
        }
    }

    @Test
    void anOfferStandsUntilItIsAnswered() {
        try (Game game = played("e4 e5")) {
            Draws draws = game.draws();
            draws.offer(Color.WHITE);
            assertEquals(Optional.of(Color.WHITE), draws.offeredBy());
            draws.decline(Color.BLACK);
            assertEquals(Optional.empty(), draws.offeredBy());
            assertRefused(ErrorCode.NOT_FOUND, () -> draws.accept(Color.BLACK));
            draws.offer(Color.WHITE);
            draws.accept(Color.BLACK);
            assertEquals(Optional.of(Ending.AGREEMENT), game.ending());
        }
    }

    @Test
    void aRepetitionCanBeClaimedWithTheMoveThatMakesIt() {
        try (Game game = played("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1")) {
            Draws draws = game.draws();
            Move back = game.parseMove("Ng8");
            assertEquals(DrawPolicy.FIDE, draws.policy());
            assertEquals(List.of(), draws.claimable());
            assertRefused(ErrorCode.NO_CLAIM, () -> draws.claim(Ending.THREEFOLD_REPETITION));
            assertEquals(List.of(Ending.THREEFOLD_REPETITION), draws.claimable(back));
            draws.claim(Ending.THREEFOLD_REPETITION, back);
            assertEquals(Status.DRAW, game.status());
            assertEquals(3, game.repetitions());
        }
    }
}
