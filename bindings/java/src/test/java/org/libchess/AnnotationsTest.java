package org.libchess;

import static org.junit.jupiter.api.Assertions.*;
import static org.libchess.Fixtures.*;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

class AnnotationsTest {
    @Test
    void annotationsSurvivePgn() {
        String pgn;
        try (Game game = played("e4 e5")) {
            Line main = game.mainLine();
            main.setComment(2, "Très bien");
            main.setNags(1, List.of(1, 14));
            main.setMetric(1, Metric.CLOCK, 5_000_000_000L);
            Variation sicilian = main.addVariation(1, List.of(move("c7", "c5")));
            sicilian.extend(move("g1", "f3"));
            sicilian.setMetric(3, Metric.EVAL, -25);
            assertEquals(List.of(sicilian), main.variations(1));
            assertNotEquals(main, sicilian);
            pgn = game.pgn();
        }
        try (Game game = Game.fromPgn(pgn);
                Game end = game.mainLine().variations(1).get(0).follow()) {
            Line main = game.mainLine();
            assertEquals("Très bien", main.comment(2));
            assertEquals(List.of(1, 14), main.nags(1));
            assertEquals(OptionalLong.of(5_000_000_000L), main.metric(1, Metric.CLOCK));
            Variation sicilian = main.variations(1).get(0);
            assertEquals(List.of(move("c7", "c5"), move("g1", "f3")), sicilian.moves());
            assertEquals(OptionalLong.of(-25), sicilian.metric(3, Metric.EVAL));
            assertEquals(OptionalLong.empty(), sicilian.metric(3, Metric.MATE));
            assertEquals(List.of("e4", "c5", "Nf3"), end.history().san());
        }
    }

    @Test
    void annotationsCanBeRemoved() {
        try (Game game = Game.fromPgn("1. e4! {[%emt 0:00:02] fast} (1. d4) *");
                Game bare = played("e4")) {
            Line main = game.mainLine();
            assertTrue(main.removeMetric(1, Metric.ELAPSED));
            assertFalse(main.removeMetric(1, Metric.ELAPSED));
            main.setComment(1, "");
            main.setNags(1, List.of());
            Variation removed = main.variations(0).get(0);
            removed.remove();
            assertRefused(ErrorCode.NOT_FOUND, removed::moves);
            assertEquals(bare.pgn(), game.pgn());
        }
    }

    @Test
    void aBadAnnotationIsRefused() {
        try (Game game = Game.fromPgn("1. e4 {[%clk soon]} *")) {
            Line main = game.mainLine();
            assertRefused(ErrorCode.SYNTAX, () -> main.metric(1, Metric.CLOCK));
            assertRefused(ErrorCode.NOT_FOUND, () -> main.metric(2, Metric.CLOCK));
            assertRefused(ErrorCode.NOT_FOUND, () -> main.comment(2));
            assertRefused(ErrorCode.BAD_ARGUMENT, () -> main.setNags(1, List.of(256)));
            List<Move> early = List.of(move("e7", "e5"));
            assertInstanceOf(
                    IllegalMoveException.class,
                    assertRefused(ErrorCode.WRONG_TURN, () -> main.addVariation(0, early)));
        }
    }

    @Test
    void aVariationsRefusedMoveIsExplainedInItsOwnPosition() {
        try (Game game = played("d4 e6 c4")) {
            Line main = game.mainLine();
            Variation pin = main.addVariation(2, "Nc3", "Bb4");
            List<Move> moves = List.of(move("b1", "c3"), move("f8", "b4"), move("c3", "e4"));
            assertEquals(moves.subList(0, 2), pin.moves());
            assertPinned(0, () -> pin.extend(move("c3", "e4")));
            assertPinned(0, () -> main.addVariation(2, moves));
            assertPinned(2, () -> main.addVariation(2, "Nc3", "Bb4", "Ne4"));
            assertPinned(0, () -> pin.parseMoves(-1, List.of("Ne4")));
            assertEquals(List.of(pin), main.variations(2));
            assertEquals(List.of(Move.NULL), pin.addVariation(3, "--").moves());
            assertRefused(ErrorCode.NOT_FOUND, () -> main.addVariation(9, "e4"));
        }
    }

    @Test
    void aNullMoveIsPartOfTheHistoryButCannotBePlayed() {
        try (Game game = Game.fromPgn("1. e4 -- *")) {
            History history = game.history();
            assertEquals(List.of(move("e2", "e4"), Move.NULL), history.moves());
            assertEquals(List.of("e4", "--"), history.san());
            assertEquals("0000", Move.NULL.toString());

            MoveFacts facts = history.describeAt(1);
            assertEquals(List.of(Move.NULL, Color.BLACK), List.of(facts.move(), facts.color()));
            assertEquals(Optional.empty(), facts.piece());
            assertEquals(Optional.empty(), facts.from());
            assertEquals(Optional.empty(), facts.to());

            assertEquals(Optional.of(Move.NULL), history.undo());
            assertThrows(ChessException.class, () -> game.play(Move.NULL));
            assertEquals(Optional.of(Move.NULL), history.redo());
            List<Move> pass = List.of(Move.NULL);
            assertEquals(pass, game.mainLine().addVariation(0, pass).moves());
        }
    }

    private static void assertPinned(int index, Executable call) {
        IllegalMoveException refusal = assertThrows(IllegalMoveException.class, call);
        assertEquals(index, refusal.index());
        assertMentions("pinned by the bishop on b4", refusal);
    }
}
