package org.libchess;

import static org.libchess.LibChess.*;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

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

    /** The lowest rating that {@link #rated} takes. */
    public static final int MIN_RATING = CHESS_MIN_RATING;

    /** The highest rating that {@link #rated} takes. */
    public static final int MAX_RATING = CHESS_MAX_RATING;

    private static final int NO_TIME_LIMIT = 0;
    private static final Duration LONGEST = Duration.ofMillis(Integer.MAX_VALUE);

    /** Makes a player of a level from {@link #MIN_LEVEL} to {@link #MAX_LEVEL}. */
    public Player(int level) {
        this(chess_player_create(level));
    }

    Player(long created) {
        super(new Handle(created, LibChess::chess_player_free));
    }

    /** Returns a player of a rating on the scale of Stockfish 15.1's UCI_Elo. */
    public static Player rated(int rating) {
        return new Player(chess_player_create_rated(rating));
    }

    /**
     * Starts an outside engine, without a shell. A name with no folder is looked for in PATH.
     * Closing the player ends its process.
     *
     * @throws IOException if it cannot be started
     */
    public static Player openUci(Path program, String... arguments) throws IOException {
        boolean isBare = program.getParent() == null;
        byte[] path = isBare ? Utf8.encode(program.toString()) : Utf8.encode(program);
        long result = chess_player_open_uci_with_arguments(path, Texts.of(arguments), arguments.length);
        return new Player(Results.checkFile(result, program));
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

    /** Returns the search's lines, from the best. */
    public List<AnalysisLine> lines() {
        return AnalysisLine.all(lineNumbers());
    }

    /**
     * Annotates a game's main line, and counts the moves that were done. The player needs a limit
     * of its own. Other threads may call {@link #reviewProgress} and {@link #stop}.
     *
     * @throws InterruptedException if this thread is interrupted, which stops the review
     */
    public int review(Game game) throws InterruptedException {
        return reviewApart(game, 0, Integer.MAX_VALUE, NO_TIME_LIMIT);
    }

    /**
     * Reviews a game with a time for each position.
     *
     * @throws InterruptedException if this thread is interrupted, which stops the review
     */
    public int review(Game game, Duration time) throws InterruptedException {
        return reviewRange(game, 0, Integer.MAX_VALUE, time);
    }

    /**
     * Reviews the moves that are played from the ply {@code start} to before the ply {@code end}.
     *
     * @throws InterruptedException if this thread is interrupted, which stops the review
     */
    public int reviewRange(Game game, int start, int end, Duration time)
            throws InterruptedException {
        return reviewApart(game, start, end, limit(time));
    }

    /** Returns an outside engine's options. The library's own player has none. */
    public List<EngineOption> options() {
        return IntStream.range(0, optionCount())
                .mapToObj(index -> new EngineOption(this, index))
                .collect(Collectors.toUnmodifiableList());
    }

    /** Sets how long an outside engine may be late with an answer. It is 5 seconds at first. */
    public void setTimeout(Duration time) {
        setTimeoutMilliseconds(milliseconds(time));
    }

    /** Ends its search, and frees its native memory. Closing again is harmless. */
    @Override
    public void close() {
        handle.close();
    }

    private int reviewApart(Game game, int start, int end, int milliseconds)
            throws InterruptedException {
        return Review.run(
                () -> reviewWithin(game, start, end, milliseconds),
                () -> handle.keep(chess_player_stop(handle.value)));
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
