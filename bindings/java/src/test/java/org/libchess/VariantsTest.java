package org.libchess;

import static org.junit.jupiter.api.Assertions.*;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

class VariantsTest {
    @Test
    void aRuleSetIsFoundByItsName() {
        assertEquals("Three-check", Rules.parse("threeCheck").pgnName());
        assertEquals(Rules.CHESS960, Rules.ofFen("1r2k3/8/8/8/8/8/8/4K3 w b"));
        assertThrows(ChessException.class, () -> Rules.parse("Suicide"));
    }

    @Test
    void aCaptureCanBeDropped() {
        try (Game game = new Game(Rules.CRAZYHOUSE)) {
            List.of("e4", "d5", "exd5", "Qxd5").forEach(game::play);
            Move drop = Move.drop(PieceType.PAWN, Square.parse("e4"));
            assertEquals("P@e4", drop.toString());
            assertEquals(Optional.of(PieceType.PAWN), drop.dropped());
            assertEquals(drop, Move.fromValue(drop.value()));
            assertEquals(1, game.board().pocket(Color.WHITE, PieceType.PAWN));
            assertEquals(Optional.of(Piece.WHITE_PAWN), game.history().pocketedAt(2));
            assertTrue(game.legalDrops(PieceType.PAWN).contains(drop));
            assertEquals(Optional.empty(), game.describeMove(drop).from());
        }
    }

    @Test
    void aPromotionToAKingHasAFactoryOfItsOwn() {
        Square from = Square.parse("a7");
        Square to = Square.parse("a8");
        assertThrows(ChessException.class, () -> Move.of(from, to, PieceType.KING));
        try (Game game = Game.fromFen("8/P7/8/8/8/8/8/7k w", Rules.ANTICHESS)) {
            assertEquals("a8=K", game.san(Move.kingPromotion(from, to)));
        }
    }

    @Test
    void anExplosionGivesItsPiecesBySquare() {
        try (Game game = Game.fromFen("3nk3/8/8/8/8/8/8/3R3K w", Rules.ATOMIC)) {
            Map<Square, Piece> explosion = game.explosion(game.parseMove("Rxd8"));
            assertEquals(
                    List.of(Piece.WHITE_ROOK, Piece.BLACK_KNIGHT, Piece.BLACK_KING),
                    List.copyOf(explosion.values()));
            assertThrows(IllegalMoveException.class, () -> game.explosion(Move.fromUci("d1e2")));
            game.play("Rxd8");
            assertEquals(explosion, game.history().explosionAt(0));
        }
    }

    @Test
    void checksAreCountedOnlyInThreeCheck() {
        try (Game counted = new Game(Rules.THREE_CHECK);
                Game standard = new Game()) {
            assertEquals(OptionalInt.of(3), counted.board().remainingChecks(Color.WHITE));
            assertEquals(OptionalInt.empty(), standard.board().remainingChecks(Color.WHITE));
        }
    }
}
