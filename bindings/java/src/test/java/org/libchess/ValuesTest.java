package org.libchess;

import static org.junit.jupiter.api.Assertions.*;
import static org.libchess.Fixtures.*;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ValuesTest {
    @Test
    void aSquareIsTheSameByNameAndByCoordinates() {
        for (Square square : Square.all()) {
            assertSame(square, Square.at(square.row(), square.col()));
            assertSame(square, Square.parse(square.toString()));
        }
        assertEquals("e2", Square.at(1, 4).toString());
        assertRefused(ErrorCode.OFF_BOARD, () -> Square.at(8, 0));
        assertRefused(ErrorCode.SYNTAX, () -> Square.parse("i9"));
    }

    @Test
    void squaresKnowTheirLines() {
        Square a1 = square("a1");
        assertFalse(a1.isLight());
        assertTrue(a1.sharesRank(square("h1")));
        assertTrue(a1.sharesFile(square("a8")));
        assertTrue(a1.sharesDiagonal(square("h8")));
        assertEquals(List.of(square("c3"), square("b2")), square("d4").between(a1));
    }

    @Test
    void aPieceIsItsColourAndType() {
        for (Piece piece : Piece.values()) {
            assertEquals(piece.name(), piece.color() + "_" + piece.type());
            assertEquals(piece, Piece.of(piece.color(), piece.type()));
            assertEquals(Optional.of(piece), Piece.parse(piece.code()));
        }
        assertEquals(Optional.empty(), Piece.parse(""));
        assertEquals(Color.BLACK, Color.WHITE.other());
    }

    @Test
    void aShapeDependsOnTheRules() {
        assertTrue(Piece.WHITE_PAWN.fitsShape(Rules.STANDARD, square("e2"), square("e4")));
        assertFalse(Piece.WHITE_PAWN.fitsShape(Rules.KING_CAPTURE, square("e2"), square("e4")));
    }

    @Test
    void movesAreEqualByValue() {
        Move move = Move.of(square("e7"), square("e8"), PieceType.ROOK);
        assertEquals("e7e8r", move.toString());
        assertEquals(List.of(square("e7"), square("e8")), List.of(move.from(), move.to()));
        assertEquals(Optional.of(PieceType.ROOK), move.promotion());
        assertEquals(Set.of(move), Set.of(Move.fromValue(move.value())));
        assertNotEquals(move, move("e7", "e8"));
        assertTrue(Move.fromValue(0).isNull());
    }

    @Test
    void aMoveIsReadFromUciWithoutAGame() {
        assertEquals(Move.of(square("e7"), square("e8"), PieceType.ROOK), Move.fromUci("e7e8r"));
        assertEquals(Move.NULL, Move.fromUci("0000"));
        assertRefused(ErrorCode.SYNTAX, () -> Move.fromUci("Nf3"));
    }

    @Test
    void positionsAreEqualHoweverTheyWereReached() {
        try (Game one = played("Nf3 Nf6 Nc3");
                Game other = played("Nc3 Nf6 Nf3")) {
            Position position = one.position();
            assertTrue(new HashSet<>(Set.of(position)).contains(other.position()));
            assertEquals(0, position.compareTo(other.position()));
            one.play("e5");
            assertNotEquals(position, one.position());
            assertNotEquals(0, position.compareTo(one.position()));
        }
    }

    @Test
    void aPositionIsStoredAndMadeIntoAGameAgain() {
        Position position;
        try (Game game = Game.chess960(0)) {
            position = game.position();
            assertEquals(game.fen(), position.toString());
        }
        byte[] bytes = position.toBytes();
        Position stored = Position.fromBytes(bytes);
        Arrays.fill(bytes, (byte) 0);
        try (Game game = Game.fromPosition(stored)) {
            assertEquals(Rules.CHESS960, game.rules());
            assertEquals(position, game.position());
        }
        assertRefused(ErrorCode.CORRUPT, () -> Position.fromBytes(new byte[0]));
    }

    @Test
    void anErrorHasAKind() {
        assertEquals(ErrorKind.REFUSED_MOVE, ErrorCode.KING_IN_CHECK.kind());
        assertEquals(ErrorKind.TRY_AGAIN, ErrorCode.BUSY.kind());
    }

    @Test
    void aMalformedMoveCannotBeMade() {
        assertThrows(ChessException.class, () -> Move.fromValue(-1));
        assertThrows(ChessException.class, () -> Move.fromValue(1 << 15));
        assertThrows(ChessException.class, () -> Move.fromValue(7 << 12));
        assertThrows(
                ChessException.class, () -> Move.of(square("e7"), square("e8"), PieceType.KING));
    }

    @Test
    void everyErrorHasItsNameInTheLibrary() {
        for (ErrorCode code : ErrorCode.values()) {
            assertEquals("CHESS_ERROR_" + code, code.nativeName());
        }
    }

    @Test
    void theCpuPathIsAKnownOne() {
        assertTrue(Set.of("portable", "bmi2", "avx512").contains(Library.cpuPath()));
    }
}
