package org.libchess;

import static org.junit.jupiter.api.Assertions.*;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class EpdTest {
    private static final String MATE = "7k/8/6K1/8/8/8/8/R7 w - -";

    @Test
    void aRecordIsReadAndWritten() {
        Epd epd = Epd.parse(MATE + " id \"a; b\"; bm a1a8");
        assertEquals(MATE + " bm Ra8#; id \"a; b\";", epd.toString());
        assertEquals(Map.of("bm", "Ra8#", "id", "a; b"), epd.operations());
        assertEquals(List.of(Move.fromUci("a1a8")), epd.moves("bm"));
        try (Game game = epd.game()) {
            Epd bare = Epd.parse(game.epd());
            assertEquals(epd, bare.withOperand("id", "a; b").withOperand("bm", "Ra8"));
        }
    }

    @Test
    void aRefusalNamesTheOperation() {
        ChessException bad = assertThrows(ChessException.class, () -> Epd.parse(MATE + " bm Qa8;"));
        assertEquals(ErrorCode.NO_SUCH_MOVE, bad.code());
        assertTrue(bad.getMessage().startsWith("Operation \"bm\": \"Qa8\""));
        bad = assertThrows(ChessException.class, () -> Epd.parse(MATE).withOperand("ce", "much"));
        assertTrue(bad.getMessage().startsWith("Operation \"ce\""));
    }
}
