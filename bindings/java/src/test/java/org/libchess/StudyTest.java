package org.libchess;

import static org.junit.jupiter.api.Assertions.*;
import static org.libchess.Fixtures.*;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;

class StudyTest {
    private static final String RECORD =
            "1. e4 $1 {best [%clk 0:01:00]} (1. d4) {Or} e5 (1... c5 2. Nf3) (1... e6) 1-0";

    private static List<Boolean> flags(Node node) {
        return List.of(node.hasNags(), node.hasComment(), node.hasCommentBefore());
    }

    @Test
    void aLineIteratesOverItsMovesWithTheirAnnotations() {
        try (Game game = Game.fromPgn(RECORD);
                Game empty = new Game()) {
            List<String> found = new ArrayList<>();
            for (Node node : game.mainLine()) {
                found.add(node.proseBefore() + " " + node.san() + node.nags() + node.prose());
            }
            assertEquals(List.of(" e4[1]best", "Or e5[]"), found);
            assertEquals(List.of(true, true, false), flags(game.tree().get(0)));
            assertEquals(List.of(false, false, true), flags(game.tree().get(2)));
            assertEquals(OptionalLong.of(60_000), game.tree().get(0).metric(Metric.CLOCK));
            Node c5 = game.tree().get(3);
            assertEquals(List.of(2, 1, 1), List.of(c5.ply(), c5.moveNumber(), c5.depth()));
            assertEquals(List.of(move("c7", "c5"), Color.BLACK), List.of(c5.move(), c5.color()));
            assertEquals(Optional.of(game.mainLine()), c5.branchesFrom());
            assertEquals(Optional.empty(), c5.line().nodes().get(1).branchesFrom());
            assertEquals(List.of(), empty.tree());
        }
    }

    @Test
    void arrowsAndCommandsLeaveTheProse() {
        try (Game game = Game.fromPgn(RECORD)) {
            Line main = game.mainLine();
            Arrow arrow = new Arrow(ArrowColor.RED, Square.parse("g1"), Square.parse("f3"));
            main.setArrows(1, List.of(arrow));
            assertEquals(List.of(arrow), main.iterator().next().arrows());
            assertEquals(Optional.of("Rg1f3"), main.command(1, "cal"));
            assertTrue(main.removeCommand(1, "clk"));
            assertEquals("[%cal Rg1f3] best Or", main.comment(1));
        }
    }

    @Test
    void aStudyIsWalkedAndRearranged() {
        try (Game game = Game.fromPgn(RECORD);
                Game other = played("c4")) {
            game.setMode(Mode.STUDY);
            game.tree().get(4).goTo();
            game.play("--");
            Variation line = (Variation) game.line();
            assertEquals(List.of(game.mainLine(), 1), List.of(line.parent(), line.firstPly()));
            line.shift(1);
            line.promote();
            game.merge(other);
            assertEquals(game.mainLine(), game.line());
            assertEquals(Status.WHITE_WON, game.result());
            assertEquals(
                    "1. e4 ( 1. d4 ) ( 1. c4 ) 1... c5 ( 1... e5 ) ( 1... e6 ) 2. Nf3 -- 1-0",
                    game.exportPgn(Scope.TREE, Detail.MOVES).split("\n\n")[1]);
        }
    }
}
