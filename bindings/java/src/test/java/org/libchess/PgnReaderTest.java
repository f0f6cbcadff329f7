package org.libchess;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toList;
import static org.junit.jupiter.api.Assertions.*;
import static org.libchess.Fixtures.*;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.FileSystem;
import java.nio.file.FileSystemException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PgnReaderTest {
    private static final String BAD = "[White \"Bob\"]\n\n1. e4 e5\n2. Ke3 *";
    private static final String MIXED =
            "[White \"Réti\"]\n\n1. Nf3 {calm} (1. e4) 1-0\n\n"
                    + BAD
                    + "\n\n[White \"Cy\"]\n\n1. c4 *\n";
    private static final byte[] BYTES = MIXED.getBytes(UTF_8);
    private static final List<String> SUMMARY = List.of("Réti", "bad", "Cy");

    @TempDir Path folder;

    @Test
    void aCompressedFileIsReadByItsPath() throws IOException {
        Path file = folder.resolve("games.zip");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            for (String name : List.of("notes.txt", "games.pgn")) {
                zip.putNextEntry(new ZipEntry(name));
                zip.write(BYTES);
            }
        }
        assertEquals(SUMMARY, summary(PgnReader.open(file)));
    }

    @Test
    void aReaderTakesSettingsAndSaysWhatItForgave() throws IOException {
        byte[] text = "[White \"Ян\"]\n1. Sf3 d5 3. d4 *\n".repeat(2).getBytes("windows-1251");
        try (PgnReader reader = PgnReader.of(new ByteArrayInputStream(text))) {
            reader.setEncoding("windows-1251");
            reader.setPieceLetters("KDTLS");
            assertEquals(
                    "[line 2, column 11: \"3.\": The next move is White's move 2.]",
                    reader.read().orElseThrow().warnings().toString());
            reader.setStrict(true);
            assertThrows(PgnException.class, reader::read);
            assertEquals(List.of("Nf3", "d5"), reader.partialGame().history().san());
            assertEquals("Ян", white(reader.partialGame()));
        }
    }

    @Test
    void aBadGameSaysWhereAndWhyAndTheIteratorGoesOn() {
        try (PgnReader reader = reading(MIXED)) {
            Iterator<Game> games = reader.iterator();
            assertEquals("Réti", white(games.next()));
            assertTrue(games.hasNext());

            PgnException bad = assertThrows(PgnException.class, games::next);
            assertEquals(List.of(2L, 8L, 4L), List.of(bad.gameNumber(), bad.line(), bad.column()));
            assertEquals("\"Ke3\": White has no king that can move to e3.", bad.reason());
            assertEquals("game 2, line 8, column 4: " + bad.reason(), bad.getMessage());
            int length = (int) (bad.gameEnd() - bad.gameStart());
            assertEquals(BAD, new String(BYTES, (int) bad.gameStart(), length, UTF_8));

            assertEquals("Cy", white(games.next()));
            assertFalse(games.hasNext());
            assertThrows(NoSuchElementException.class, games::next);
        }
    }

    @Test
    void aStreamWithoutAHandlerThrowsForABadGameAndClosesItsReader() {
        PgnReader reader = reading(MIXED);
        try (Stream<Game> games = reader.stream()) {
            assertThrows(PgnException.class, () -> games.forEach(Game::close));
            assertEquals("Cy", white(reader.read().orElseThrow()));
        }
        assertThrows(IllegalStateException.class, reader::read);
    }

    @Test
    void anInputMayComeAByteAtATimeAndIsClosedWithItsReader() {
        boolean[] closed = {false};
        InputStream slow =
                new ByteArrayInputStream(BYTES) {
                    @Override
                    public int read(byte[] into, int offset, int length) {
                        return super.read(into, offset, 1);
                    }

                    @Override
                    public void close() {
                        closed[0] = true;
                    }
                };
        assertEquals(SUMMARY, summary(PgnReader.of(slow)));
        assertTrue(closed[0]);
    }

    @Test
    void adjacentRangesGiveEachGameOfAFileOnce() throws IOException {
        Path file = Files.write(folder.resolve("games.pgn"), BYTES);
        for (int cut = 0; cut <= BYTES.length; cut++) {
            List<String> found = summary(PgnReader.open(file, 0, cut));
            found.addAll(summary(PgnReader.open(file, cut, Long.MAX_VALUE)));
            assertEquals(SUMMARY, found);
        }
        assertRefused(ErrorCode.BAD_ARGUMENT, () -> PgnReader.open(file, 2, 1));
    }

    @Test
    void aFileMayHaveAnyNameInAnyLocale() throws IOException {
        Path file = Path.of(URI.create(folder.toUri() + "%C3%A9checs+100%25%20.pgn"));
        assertEquals(SUMMARY, summary(PgnReader.open(Files.write(file, BYTES))));
    }

    @Test
    void aFileInAnArchiveIsReadWholeButNotByRange() throws IOException {
        URI archive = URI.create("jar:" + folder.resolve("games.zip").toUri());
        try (FileSystem zip = FileSystems.newFileSystem(archive, Map.of("create", "true"))) {
            Path file = Files.write(zip.getPath("games.pgn"), BYTES);
            assertEquals(SUMMARY, summary(PgnReader.open(file)));
            assertThrows(UnsupportedOperationException.class, () -> PgnReader.open(file, 0, 9));
        }
    }

    @Test
    void gamesAreChosenByTheirTagsAndOutliveTheirReader() {
        Game first;
        try (PgnReader reader = reading(MIXED)) {
            reader.setKeep(Keep.MAIN_LINE);
            assertEquals(Optional.of(Map.of("White", "Réti")), reader.peekTags());
            first = reader.read().orElseThrow();
            assertTrue(reader.skip());
            assertEquals(2, reader.gameNumber());
            assertEquals(BAD.length(), reader.gameEnd() - reader.gameStart());
            assertTrue(reader.skip());
            assertFalse(reader.skip());
            assertEquals(Optional.empty(), reader.peekTags());
        }
        try (first) {
            assertEquals("calm", first.mainLine().comment(1));
            assertEquals(List.of(), first.mainLine().variations(0));
        }
    }

    @Test
    void aFaultOfTheWholeInputIsThrownPastTheHandler() throws IOException {
        assertThrows(NoSuchFileException.class, () -> PgnReader.open(folder.resolve("none")));
        InputStream closed = InputStream.nullInputStream();
        closed.close();
        assertThrows(UncheckedIOException.class, () -> summary(PgnReader.of(closed)));
        assertThrows(UncheckedIOException.class, () -> summary(PgnReader.open(folder)));
        InputStream gzip = new ByteArrayInputStream(new byte[] {0x1f, -0x75, 8, 0, 0, 0, 0, 0, 0});
        assertMentions(
                "gzip", assertRefused(ErrorCode.UNSUPPORTED, () -> summary(PgnReader.of(gzip))));
    }

    @Test
    void threadsThatShareAReaderAreToldOfEachBadGameOnce() {
        List<Long> numbers = new ArrayList<>();
        try (PgnReader reader = reading(MIXED.repeat(2000))) {
            CompletableFuture<List<Long>> other =
                    CompletableFuture.supplyAsync(() -> badNumbers(reader));
            numbers.addAll(badNumbers(reader));
            numbers.addAll(other.join());
        }
        numbers.sort(null);
        assertEquals(LongStream.range(0, 2000).mapToObj(i -> 3 * i + 2).collect(toList()), numbers);
    }

    @Test
    void aStringMustHoldOneGoodGame() {
        assertEquals("Ann", white(Game.fromPgn("[White \"Ann\"] 1. e4 *")));
        assertEquals(4, assertThrows(PgnException.class, () -> Game.fromPgn(BAD)).line());
        assertRefused(ErrorCode.NOT_FOUND, () -> Game.fromPgn(""));
        assertMentions(
                "second game", assertRefused(ErrorCode.SYNTAX, () -> Game.fromPgn("e4 * d4 *")));
    }

    @Test
    void aBadStringIsDescribedAsAReaderWouldDescribeIt() {
        String tooLong = "1. e4 {" + "x".repeat(17 << 20) + "} *";
        for (String text : List.of("\n" + BAD + "\n\n1. d4 *", tooLong)) {
            try (PgnReader reader = reading(text)) {
                assertEquals(
                        particulars(assertThrows(PgnException.class, reader::read)),
                        particulars(assertThrows(PgnException.class, () -> Game.fromPgn(text))));
            }
        }
        ChessException second = assertRefused(ErrorCode.SYNTAX, () -> Game.fromPgn("e4 * d4 *"));
        assertSame(ChessException.class, second.getClass());
    }

    @Test
    void aFileThatCannotBeOpenedIsNamedWithTheReason() throws IOException {
        Path none = folder.resolve("none");
        assertMentions(
                none.toString(),
                assertThrows(NoSuchFileException.class, () -> PgnReader.open(none, 0, 9)));
        Path belowAFile = Files.write(folder.resolve("games.pgn"), BYTES).resolve("more");
        assertMentions(
                "Not a directory",
                assertThrows(FileSystemException.class, () -> PgnReader.open(belowAFile)));
    }

    @Test
    void peekedTagsKeepTheirOrder() {
        try (PgnReader reader = reading("[White \"Ann\"] [Black \"Bob\"] *")) {
            assertEquals("{White=Ann, Black=Bob}", reader.peekTags().orElseThrow().toString());
        }
    }

    private static List<Object> particulars(PgnException bad) {
        List<Long> place =
                List.of(bad.line(), bad.column(), bad.gameNumber(), bad.gameStart(), bad.gameEnd());
        return List.of(bad.code(), bad.getMessage(), bad.reason(), place);
    }

    private static PgnReader reading(String text) {
        return PgnReader.of(new ByteArrayInputStream(text.getBytes(UTF_8)));
    }

    private static String white(Game game) {
        try (game) {
            return game.tags().get("White").orElseThrow();
        }
    }

    private static List<String> summary(PgnReader reader) {
        List<String> found = new ArrayList<>();
        try (reader) {
            reader.stream(bad -> found.add("bad")).forEach(game -> found.add(white(game)));
        }
        return found;
    }

    private static List<Long> badNumbers(PgnReader reader) {
        List<Long> numbers = new ArrayList<>();
        reader.stream(bad -> numbers.add(bad.gameNumber())).forEach(Game::close);
        return numbers;
    }
}
