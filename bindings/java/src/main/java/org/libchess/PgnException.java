package org.libchess;

import static org.libchess.LibChess.*;

import java.util.List;

/** One game of PGN is bad, and its reader can go on. The message has the place and the reason. */
public final class PgnException extends ChessException {
    private static final long serialVersionUID = 1;

    /** The offending text and the reason. */
    private final String reason;
    /** The line of the fault. */
    private final long line;
    /** The column of the fault. */
    private final long column;
    /** The game's number. */
    private final long gameNumber;
    /** The offset of the game's first byte. */
    private final long gameStart;
    /** The offset after the game's last byte. */
    private final long gameEnd;

    /** Describes the game that a reader has just refused. */
    PgnException(ErrorCode code, String explanation, GeneratedPgnReader reader) {
        super(code, explanation);
        reason = reader.errorReason();
        line = reader.errorLine();
        column = reader.errorColumn();
        gameNumber = reader.gameNumber();
        gameStart = reader.gameStart();
        gameEnd = reader.gameEnd();
    }

    private PgnException(ErrorCode code, String explanation, String reason, List<Integer> place) {
        super(code, explanation);
        this.reason = reason;
        line = place.get(CHESS_PLACE_LINE);
        column = place.get(CHESS_PLACE_COLUMN);
        gameNumber = place.get(CHESS_PLACE_GAME_NUMBER);
        gameStart = place.get(CHESS_PLACE_GAME_START);
        gameEnd = place.get(CHESS_PLACE_GAME_END);
    }

    /** Describes a text that was refused as one game. Having none, or two, is no bad game. */
    static RuntimeException ofText(int result, String pgn) {
        String explanation = Library.explainPgn(pgn).orElse("");
        List<Integer> place = Library.explainPgnPlace(pgn);
        if (place.isEmpty() || place.get(CHESS_PLACE_GAME_NUMBER) > 1) {
            return Results.failure(result, explanation);
        }
        String reason = Library.explainPgnReason(pgn).orElse("");
        return new PgnException(ErrorCode.of(result), explanation, reason, place);
    }

    /** Returns the offending text and the reason, without the place. */
    public String reason() {
        return reason;
    }

    /** Returns the line of the fault, from 1. */
    public long line() {
        return line;
    }

    /** Returns the column of the fault, in characters from 1. */
    public long column() {
        return column;
    }

    /** Returns the game's number, from 1. */
    public long gameNumber() {
        return gameNumber;
    }

    /** Returns the offset in the input of the game's first byte. */
    public long gameStart() {
        return gameStart;
    }

    /** Returns the offset after the game's last byte. */
    public long gameEnd() {
        return gameEnd;
    }
}
