package org.libchess;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.*;
import static org.libchess.ErrorCode.*;
import static org.libchess.Fixtures.*;

import java.io.ByteArrayInputStream;
import java.util.List;
import org.junit.jupiter.api.Test;

class DataTest {
    @Test
    void aReaderGivesRowsAndGoesOnAfterABadGame() {
        String pgn = "[A \"x\"] e4 {[%clk 0:01]} e5 *\n[A \"x\"] Ke2 *\n[A \"y\"] d4 *";
        try (PgnReader reader = PgnReader.of(new ByteArrayInputStream(pgn.getBytes(UTF_8)))) {
            reader.addFilter("A", Comparison.EQUAL, List.of("x"));
            reader.setRows(Rows.POSITIONS);
            reader.setThreads(2);
            int clock = reader.addColumn("clock");
            int san = reader.addColumn("san");
            assertMentions("game 2", assertThrows(PgnException.class, () -> reader.readRows(9)));
            assertTrue(reader.readRows(9));
            assertEquals(2, reader.rowCount());
            assertArrayEquals(new long[] {1000, 0}, reader.columnNumbers(clock));
            assertArrayEquals(new byte[] {1, 0}, reader.columnPresence(clock));
            assertEquals(ColumnType.TEXT, reader.columnType(san));
            assertEquals("e4e5", new String(reader.columnBytes(san), UTF_8));
            assertFalse(reader.readRows(9));
        }
    }

    @Test
    void aBatchStepsItsGamesAndSaysWhichIsRefused() {
        try (Batch batch = new Batch();
                Game game = played("f3 e5 g4")) {
            batch.addGame(game, 1);
            batch.addFens(List.of("k7/8/8/8/8/8/8/KR6"), Rules.STANDARD);
            assertMentions(
                    "FEN 0: ",
                    assertRefused(SYNTAX, () -> batch.addFens(List.of("8/8"), Rules.STANDARD)));
            int mate = move("d8", "h4").index().getAsInt();
            assertEquals(move("d8", "h4"), Move.fromIndex(mate));
            assertEquals(2 * 17 * 64, batch.planes(Batch.STANDARD_PLANES).length);
            assertEquals(1, batch.masks()[mate]);
            assertMentions(
                    "Game 1: ",
                    assertRefused(EMPTY_SQUARE, () -> batch.step(new int[] {mate, mate})));
            batch.step(new int[] {mate, -1});
            assertEquals(List.of(Status.BLACK_WON, Status.IN_PROGRESS), batch.statuses());
            assertEquals(1, batch.restartFinished());
        }
    }

    @Test
    void aPictureShowsWhatItsOptionsAskFor() {
        try (Game game = played("e4")) {
            Arrow arrow = new Arrow(ArrowColor.RED, square("e7"), square("e5"));
            String image = game.svg(SvgOptions.DEFAULT.lastMove(false).arrows(List.of(arrow)));
            assertTrue(game.svg().contains("last-move e4"));
            assertTrue(image.contains("arrow e7e5") && !image.contains("last-move"));
        }
    }
}
