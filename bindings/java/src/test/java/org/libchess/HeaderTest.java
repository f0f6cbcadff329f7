package org.libchess;

import static java.util.stream.Collectors.toMap;
import static org.junit.jupiter.api.Assertions.*;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.ToIntFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Sets the idiomatic layer against chess.h itself. */
class HeaderTest {
    private final String header = code(Path.of("../../include/chess.h"));

    HeaderTest() throws IOException {}

    @Test
    void everyFunctionThatNoOtherSupersedesIsUsedByTheIdiomaticLayer() throws IOException {
        Set<String> unused = names("\\b(chess_\\w+)\\(", header);
        assertTrue(unused.contains("chess_game_create"));
        unused.removeAll(names("\\b(chess_\\w+)", idiomaticLayer()));
        Set<String> superseded =
                Set.of(
                        "chess_reader_open",
                        "chess_reader_open_range",
                        "chess_reader_tag",
                        "chess_openings_open",
                        "chess_player_open_uci",
                        "chess_player_line_count",
                        "chess_player_line_depth",
                        "chess_player_line_score",
                        "chess_player_review",
                        "chess_player_prepare",
                        "chess_player_search");
        assertEquals(superseded, unused);
    }

    @Test
    void everyConstantButTheBufferSizesIsUsedByTheIdiomaticLayer() throws IOException {
        Set<String> unused = names("#define (CHESS_\\w+) -?\\d", header);
        unused.removeAll(names("\\b(CHESS_\\w+)", idiomaticLayer()));
        unused.removeIf(name -> name.startsWith("CHESS_MAX_"));
        assertEquals(Set.of("CHESS_FACT_COUNT"), unused);
    }

    @Test
    void everyEnumHasTheHeadersNamesAndValues() {
        assertMatches("RULES_(\\w+)", Rules.values(), Rules::value);
        assertMatches("STATUS_(\\w+)", Status.values(), Status::value);
        assertMatches("ENDING_(?!NONE)(\\w+)", Ending.values(), Ending::value);
        assertMatches("DRAWS_(\\w+)", DrawPolicy.values(), DrawPolicy::value);
        assertMatches("DIAGRAM_(\\w+)", DiagramStyle.values(), DiagramStyle::value);
        assertMatches("METRIC_(\\w+)", Metric.values(), Metric::value);
        assertMatches("KEEP_(\\w+)", Keep.values(), Keep::value);
        assertMatches("SCORE_(\\w+)", ScoreKind.values(), ScoreKind::value);
        assertMatches("OPTION_(\\w+)", OptionType.values(), OptionType::value);
        assertMatches("ERROR_(\\w+)", ErrorCode.values(), ErrorCode::value);
        assertMatches("KIND_(\\w+)", ErrorKind.values(), ErrorKind::value);
        assertMatches("WING_(\\w+)", Wing.values(), Wing::value);
        assertMatches("(WHITE|BLACK)", Color.values(), Color::value);
        assertMatches("(PAWN|KNIGHT|BISHOP|ROOK|QUEEN|KING)", PieceType.values(), PieceType::value);
    }

    @Test
    void theJarHasTheLibrarysVersion() {
        assertEquals(System.getProperty("pom.version"), Library.version());
    }

    private <E extends Enum<E>> void assertMatches(String name, E[] all, ToIntFunction<E> value) {
        Map<String, Integer> expected =
                matches("#define CHESS_" + name + " (-?\\d+)", header)
                        .collect(toMap(m -> m.group(1), m -> Integer.valueOf(m.group(2))));
        assertEquals(
                expected, Arrays.stream(all).collect(toMap(E::name, value::applyAsInt)));
    }

    private static String idiomaticLayer() throws IOException {
        StringBuilder text = new StringBuilder();
        try (DirectoryStream<Path> files =
                Files.newDirectoryStream(Path.of("src/main/java/org/libchess"), "*.java")) {
            for (Path file : files) {
                if (!file.endsWith("LibChess.java")) {
                    text.append(code(file));
                }
            }
        }
        return text.toString();
    }

    private static String code(Path file) throws IOException {
        return Files.readString(file).replaceAll("(?s:/\\*.*?\\*/)|//.*", "");
    }

    private static Set<String> names(String pattern, String text) {
        return matches(pattern, text)
                .map(match -> match.group(1))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private static Stream<MatchResult> matches(String pattern, String text) {
        return Pattern.compile(pattern).matcher(text).results();
    }
}
