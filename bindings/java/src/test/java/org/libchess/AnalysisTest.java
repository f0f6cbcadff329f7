package org.libchess;

import static org.junit.jupiter.api.Assertions.*;
import static org.libchess.ErrorCode.*;
import static org.libchess.Fixtures.*;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

@Timeout(60)
class AnalysisTest {
    private static final Path DATA = Path.of("../../tests/data");

    @Test
    void aPlayerGivesSeveralLinesAndReviewsAGame() throws InterruptedException {
        try (Player player = Player.rated(1800);
                Game game = played("f3 e5 g4")) {
            assertEquals(OptionalInt.of(1800), player.rating());
            player.setLines(2);
            player.setCandidates(List.of(move("d8", "h4"), move("a7", "a6")));
            player.choose(game);
            List<AnalysisLine> lines = player.lines();
            assertEquals("2... Qh4#", game.numberedSan(lines.get(0).moves()));
            assertEquals(99_999, lines.get(0).score().orElseThrow().number());
            assertEquals(0, lines.get(0).whiteScore().orElseThrow().expectation());
            assertEquals(player.line(1), lines.get(1).moves());
            assertEquals(player.depth(), lines.get(1).depth());

            assertEquals(1, player.reviewRange(game, 0, 1, Duration.ofHours(1)));
            assertEquals(List.of(3, 1000), List.of(player.review(game), player.reviewProgress()));
            assertEquals(List.of(4), game.mainLine().nags(3));
        }
    }

    @Test
    void anInterruptEndsAReviewAndFreesThePlayer() throws InterruptedException {
        try (Player player = new Player(Player.MAX_LEVEL);
                Game game = played("e4")) {
            assertRefused(BAD_ARGUMENT, () -> player.review(game));
            Thread.currentThread().interrupt();
            assertThrows(InterruptedException.class, () -> player.review(game, Duration.ofDays(1)));
            assertEquals(1, player.review(game, Duration.ofMillis(1)));
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void anOutsideEngineIsAPlayer() throws IOException {
        try (Player engine = Player.openUci(DATA.resolve("engine.sh"), "plays-illegally");
                Game game = new Game()) {
            engine.setOption("style", "risky");
            engine.setTimeout(Duration.ofMinutes(1));
            List<EngineOption> options = engine.options();
            assertEquals("Pretend Engine 1.0", engine.name());
            assertEquals(OptionalLong.of(64), options.get(0).maximum());
            assertEquals("Style = Risky", options.get(3).toString());
            assertEquals(List.of("Very Solid", "Risky"), options.get(3).choices());
            assertRefused(ENGINE_MOVE, () -> engine.choose(game));
        }
        assertRefused(ENGINE_ENDED, () -> Player.openUci(Path.of("true")));
        assertThrows(IOException.class, () -> Player.openUci(Path.of("no-engine")));
    }

    @Test
    void aBookIsReadMadeAndPlayedFrom() throws IOException, InterruptedException {
        try (Book read = Book.open(DATA.resolve("book.bin"));
                Book made = new Book();
                Player player = new Player(5);
                Game start = new Game();
                Game game = played("a3")) {
            assertEquals(Map.of(move("e2", "e4"), 3, move("d2", "d4"), 1), read.moves(start));
            assertEquals(Optional.empty(), made.choose(start, 1));
            made.addGame(game, 10);
            try (Book copy = Book.fromBytes(made.save())) {
                player.setBook(copy);
            }
            assertEquals(move("a2", "a3"), player.choose(start));
            assertEquals(Optional.empty(), player.lines().get(0).score());
        }
        assertMentions("none", assertThrows(IOException.class, () -> Book.open(Path.of("none"))));
    }

    @Test
    void openingsHaveNamesAndEndingsHaveResults() throws IOException {
        try (Openings openings = Openings.open(DATA.resolve("openings.tsv"));
                Tablebase tables = Tablebase.open(DATA.resolve("syzygy"));
                Game game = played("c4 d5 Nf3");
                Game ending = Game.fromFen("7k/8/6K1/8/8/8/8/R7 w")) {
            assertEquals(Optional.of("R\u00e9ti Opening"), openings.name(game));
            assertEquals(Optional.empty(), openings.eco(ending));
            assertMentions("tabs", assertRefused(SYNTAX, () -> openings.addBytes(new byte[1])));
            assertEquals(List.of(2, 1), List.of(tables.wdl(ending), tables.dtz(ending)));
            assertEquals(move("a1", "a8"), tables.bestMove(ending));
            assertRefused(NOT_FOUND, () -> tables.wdl(game));
            assertThrows(IOException.class, () -> tables.addFolder(Path.of("none")));
        }
    }
}
