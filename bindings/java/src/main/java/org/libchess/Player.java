package org.libchess;

import static org.libchess.LibChess.*;

import java.time.Duration;
import java.util.Optional;

/**
 * A computer player, which runs one search at a time on a copy of the game. A second search is
 * refused as {@link ErrorCode#BUSY}, and a finished game as {@link ErrorCode#GAME_OVER}.
 *
 * <p>Any thread may use, stop or close it. The depth, nodes, score and best line are those of the
 * running search, or else of the last one.
 */
public final class Player extends GeneratedPlayer implements AutoCloseable {
    /** The weakest level: an opponent for a beginner. */
    public static final int MIN_LEVEL = CHESS_MIN_LEVEL;

    /** The strongest level. It alone has no limit of its own, so give it a time or a limit. */
    public static final int MAX_LEVEL = CHESS_MAX_LEVEL;

    private static final int NO_TIME_LIMIT = 0;
    private static final Duration LONGEST = Duration.ofMillis(Integer.MAX_VALUE);

    /** Makes a player of a level from {@link #MIN_LEVEL} to {@link #MAX_LEVEL}. */
    public Player(int level) {
        this(chess_player_create(level));
    }

    Player(long created) {
        super(new Handle(created, LibChess::chess_player_free));
    }

    /**
     * Chooses a move and does not play it. Only the player's own limits or {@link #stop} end the
     * search.
     *
     * @throws InterruptedException if this thread is interrupted, which ends the search
     */
    public Move choose(Game game) throws InterruptedException {
        return finish(start(game));
    }

    /**
     * Chooses a move within a time, and does not play it.
     *
     * @throws InterruptedException if this thread is interrupted, which ends the search
     */
    public Move choose(Game game, Duration time) throws InterruptedException {
        return finish(start(game, time));
    }

    /** Starts a search in the background. It counts as running by the time that this returns. */
    public Search start(Game game) {
        return startWithin(game, NO_TIME_LIMIT);
    }

    /** Starts a search in the background, to end within a time. */
    public Search start(Game game, Duration time) {
        return startWithin(game, limit(time));
    }

    /**
     * Chooses a move without starting a thread. This one must have 1 MiB of stack to spare, which
     * is more than Java gives by default, and an interrupt does not end the search.
     */
    public Move chooseInline(Game game) {
        return chooseWithin(game, NO_TIME_LIMIT);
    }

    /** Chooses a move within a time, on this thread as {@link #chooseInline(Game)} does. */
    public Move chooseInline(Game game, Duration time) {
        return chooseWithin(game, limit(time));
    }

    /** Gives the next search, and only that one, a clock of which it spends a fitting share. */
    public void setClock(Duration remaining, Duration increment) {
        setClock(remaining, increment, 0);
    }

    /** Gives the next search a clock to which more time is added after a number of moves. */
    public void setClock(Duration remaining, Duration increment, int movesToGo) {
        setClockMilliseconds(milliseconds(remaining), milliseconds(increment), movesToGo);
    }

    /** Returns the search's score, if it has one yet. */
    public Optional<Score> score() {
        int[] value = new int[1];
        int kind = chess_player_score(handle.value, value);
        return handle.found(kind, CHESS_ERROR_NOT_FOUND)
                ? Optional.of(new Score(ScoreKind.of(kind), value[0]))
                : Optional.empty();
    }

    /** Ends its search, and frees its native memory. Closing again is harmless. */
    @Override
    public void close() {
        handle.close();
    }

    private static Move finish(Search search) throws InterruptedException {
        try (search) {
            return search.result();
        }
    }

    private static int limit(Duration time) {
        return Math.max(1, milliseconds(time));
    }

    private static int milliseconds(Duration time) {
        if (time.isNegative() || time.compareTo(LONGEST) > 0) {
            throw new ChessException(
                    ErrorCode.BAD_ARGUMENT, "A time must be from 0 to 2^31 - 1 milliseconds.");
        }
        return (int) time.toMillis();
    }
}
