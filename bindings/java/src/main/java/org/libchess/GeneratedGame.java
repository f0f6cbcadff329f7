// Generated from include/chess.h by bindings/generate.py; do not edit it.

package org.libchess;

import static org.libchess.LibChess.*;

import java.lang.ref.Reference;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** The methods of {@link Game} that only pass values through. */
abstract class GeneratedGame {
    final Handle handle;

    GeneratedGame(Handle handle) {
        this.handle = handle;
    }

    /**
     * Plays a move such as "Nf3", "Ng1-f3" or "g1f3", read as {@link Game#parseMove} reads it.
     * Returns the captured piece, if any.
     *
     * @throws IllegalMoveException if a move is refused
     */
    public Optional<Piece> play(String text) {
        byte[] textUtf8 = Utf8.encode(text);
        int result = chess_game_play_text(handle.value, textUtf8);
        Refusals.check(handle, result, textUtf8);
        return Piece.optional(handle.check(result));
    }

    /**
     * Returns {@link Color#WHITE} or {@link Color#BLACK}, or nothing once the game is over. It
     * never waits for another call.
     */
    public Optional<Color> turn() {
        int result = chess_game_turn(handle.value);
        if (handle.keep(result) == CHESS_ERROR_GAME_OVER) {
            return Optional.empty();
        }
        return Optional.of(Color.of(handle.check(result)));
    }

    /** Returns a sentence on why an edited position is refused. There is none for a good one. */
    Optional<String> explainEdit(List<Integer> pairs, Color color) {
        int[] pairsArray = pairs.stream().mapToInt(each -> each).toArray();
        Buffers.Call<byte[]> call = (out, capacity) -> handle.keep(chess_game_explain_edit(
                handle.value, pairsArray, pairsArray.length, color.value(), out, capacity));
        return Buffers.explanation(call);
    }

    /**
     * Returns a sentence on why a move is refused, such as "The knight on c3 is pinned by the
     * bishop on b4." There is none for a legal move.
     */
    public Optional<String> explain(Move move) {
        Buffers.Call<byte[]> call = (out, capacity) ->
                handle.keep(chess_game_explain(handle.value, move.value(), out, capacity));
        return Buffers.explanation(call);
    }

    /** Returns the legal moves, in no promised order. There are none once the game is over. */
    public List<Move> legalMoves() {
        Buffers.Call<int[]> call =
                (out, capacity) -> handle.keep(chess_game_legal_moves(handle.value, out, capacity));
        return Buffers.list(Move::new, call);
    }

    /**
     * Returns the legal moves of the piece on a square. There are none if it cannot be picked up.
     */
    public List<Move> legalMoves(Square square) {
        Buffers.Call<int[]> call = (out, capacity) -> handle.keep(
                chess_game_legal_moves_from(handle.value, square.value(), out, capacity));
        return Buffers.list(Move::new, call);
    }

    /**
     * Returns a sentence on why a square's piece cannot be picked up. There is none if it has a
     * legal move.
     */
    public Optional<String> explain(Square square) {
        Buffers.Call<byte[]> call = (out, capacity) ->
                handle.keep(chess_game_explain_square(handle.value, square.value(), out, capacity));
        return Buffers.explanation(call);
    }

    /**
     * Counts the ways to play {@code depth} plies, from 0 to 15, on one thread and with no hash
     * table. Draws and declared endings are ignored; a line stops at a captured king or a variant's
     * own ending. It works on a copy, so the game stays usable.
     */
    public long perft(int depth) {
        return handle.check(chess_game_perft(handle.value, depth));
    }

    /**
     * Returns the one legal move that a text means, or fails with why there is none. It does not
     * play the move. It reads SAN, long algebraic and UCI as people write them: "0-0", "e8Q", "exd6
     * e.p.", "Ng1-f3", figurines, typographic dashes, a missing "x", needless disambiguation, "+",
     * "#", "!" and "?", and piece letters in lower case. A leading "b" is the pawn first, and two
     * squares are always from and to. It never guesses: two readings are {@link
     * ErrorCode#AMBIGUOUS_MOVE}, and a promotion without a piece is {@link
     * ErrorCode#PROMOTION_REQUIRED}. A drop is "N&#64;f3", and a pawn's "&#64;e4" or "P&#64;e4".
     *
     * @throws IllegalMoveException if a move is refused
     */
    public Move parseMove(String text) {
        byte[] textUtf8 = Utf8.encode(text);
        int result = chess_game_parse_move(handle.value, textUtf8);
        Refusals.check(handle, result, textUtf8);
        return new Move(handle.check(result));
    }

    /**
     * Returns a sentence on why a move's text is refused. There is none if the text means one legal
     * move.
     */
    public Optional<String> explain(String moveText) {
        byte[] moveTextUtf8 = Utf8.encode(moveText);
        Buffers.Call<byte[]> call = (out, capacity) ->
                handle.keep(chess_game_explain_text(handle.value, moveTextUtf8, out, capacity));
        return Buffers.explanation(call);
    }

    /**
     * Returns a legal move in standard algebraic notation, such as "Nf3", or fails with why it is
     * refused.
     *
     * @throws IllegalMoveException if a move is refused
     */
    public String san(Move move) {
        Buffers.Call<byte[]> call = (out, capacity) -> {
            int result = chess_game_san(handle.value, move.value(), out, capacity);
            Refusals.check(handle, result, move.value());
            return handle.keep(result);
        };
        return Buffers.text(call);
    }

    /**
     * Returns a legal move in long algebraic notation, such as "Ng1-f3", or fails with why it is
     * refused.
     *
     * @throws IllegalMoveException if a move is refused
     */
    public String longAlgebraic(Move move) {
        Buffers.Call<byte[]> call = (out, capacity) -> {
            int result = chess_game_long_algebraic(handle.value, move.value(), out, capacity);
            Refusals.check(handle, result, move.value());
            return handle.keep(result);
        };
        return Buffers.text(call);
    }

    /**
     * Returns the position as FEN, which is X-FEN in Chess960. The en passant square is given only
     * when the capture is legal.
     */
    public String fen() {
        Buffers.Call<byte[]> call =
                (out, capacity) -> handle.keep(chess_game_fen(handle.value, out, capacity));
        return Buffers.text(call);
    }

    /** Returns a new game that is the same in every way, including what can be redone. */
    public Game copy() {
        return new Game(handle.check(chess_game_clone(handle.value)));
    }

    /** Returns a clone that has gone to a ply. The later moves can be redone in it. */
    public Game copyAt(int ply) {
        return new Game(handle.check(chess_game_clone_at(handle.value, ply)));
    }

    /**
     * Returns the facts of a legal move without playing it, or fails with why it is refused.
     *
     * @throws IllegalMoveException if a move is refused
     */
    public MoveFacts describeMove(Move move) {
        Buffers.Call<int[]> call = (out, capacity) -> {
            int result = chess_game_describe_move(handle.value, move.value(), out, capacity);
            Refusals.check(handle, result, move.value());
            return handle.keep(result);
        };
        return new MoveFacts(Buffers.array(int[]::new, call));
    }

    /**
     * Would a legal move capture, en passant included?
     *
     * @throws IllegalMoveException if a move is refused
     */
    public boolean isCapture(Move move) {
        int result = chess_game_is_capture(handle.value, move.value());
        Refusals.check(handle, result, move.value());
        return handle.check(result) == 1;
    }

    /**
     * Would a legal move capture en passant?
     *
     * @throws IllegalMoveException if a move is refused
     */
    public boolean isEnPassant(Move move) {
        int result = chess_game_is_en_passant(handle.value, move.value());
        Refusals.check(handle, result, move.value());
        return handle.check(result) == 1;
    }

    /**
     * Would a legal move castle?
     *
     * @throws IllegalMoveException if a move is refused
     */
    public boolean isCastling(Move move) {
        int result = chess_game_is_castling(handle.value, move.value());
        Refusals.check(handle, result, move.value());
        return handle.check(result) == 1;
    }

    /**
     * Would a legal move give check, mate included?
     *
     * @throws IllegalMoveException if a move is refused
     */
    public boolean givesCheck(Move move) {
        int result = chess_game_gives_check(handle.value, move.value());
        Refusals.check(handle, result, move.value());
        return handle.check(result) == 1;
    }

    /** Returns the position as a value, for sets, maps and storing. */
    public Position position() {
        Buffers.Call<byte[]> call =
                (out, capacity) -> handle.keep(chess_game_position(handle.value, out, capacity));
        return new Position(Buffers.array(byte[]::new, call));
    }

    /** Returns the legal drops of a type of piece. {@link Game#legalMoves} has them too. */
    public List<Move> legalDrops(PieceType pieceType) {
        Buffers.Call<int[]> call = (out, capacity) ->
                handle.keep(chess_game_legal_drops(handle.value, pieceType.value(), out, capacity));
        return Buffers.list(Move::new, call);
    }

    /**
     * Returns the piece that a legal move would put in the mover's pocket, or nothing.
     *
     * @throws IllegalMoveException if a move is refused
     */
    public Optional<Piece> pocketed(Move move) {
        int result = chess_game_pocketed(handle.value, move.value());
        Refusals.check(handle, result, move.value());
        return Piece.optional(handle.check(result));
    }

    /**
     * Returns what a legal move would explode, or fails with why it is refused. The capturer and
     * its victim are among the pieces, and any other move has none. The items are pairs: a piece,
     * then its square before the move. The length counts both.
     *
     * @throws IllegalMoveException if a move is refused
     */
    List<Integer> explosionPairs(Move move) {
        Buffers.Call<int[]> call = (out, capacity) -> {
            int result = chess_game_explosion(handle.value, move.value(), out, capacity);
            Refusals.check(handle, result, move.value());
            return handle.keep(result);
        };
        return Buffers.list(item -> item, call);
    }

    /** Returns the game's Rules. */
    public Rules rules() {
        return Rules.of(handle.check(chess_game_rules(handle.value)));
    }

    /** Returns the side to move, even when the game is over. */
    public Color sideToMove() {
        return Color.of(handle.check(chess_game_side_to_move(handle.value)));
    }

    /**
     * Returns the number of the move to come, as in FEN: it starts at 1, and rises after Black
     * moves.
     */
    public int moveNumber() {
        return handle.check(chess_game_move_number(handle.value));
    }

    /** Returns the number of plies since the last capture or pawn move. */
    public int halfmoveClock() {
        return handle.check(chess_game_halfmove_clock(handle.value));
    }

    /**
     * Returns why the game is over, as an Ending. Their numbers are no ranking. Of those that apply
     * it is the first of: an adjudication; a variant's own, checkmate, a captured king, stalemate;
     * an abort; insufficient material, a dead position, fivefold repetition, 75 moves; threefold
     * repetition, 50 moves; and then any other declared ending.
     */
    public Optional<Ending> ending() {
        return Ending.optional(handle.check(chess_game_ending(handle.value)));
    }

    /**
     * Returns how many times the present position has stood, at least 1. Positions are the same
     * when the pieces, the turn, the castling rights and the legal en passant captures are, and any
     * pockets, promoted marks and counts of checks.
     */
    public int repetitions() {
        return handle.check(chess_game_repetitions(handle.value));
    }

    /**
     * Ends the game as a loss for {@code color}, or as a draw if a short search proves that its
     * opponent cannot win (FIDE 5.1.2).
     */
    public void resign(Color color) {
        handle.check(chess_game_resign(handle.value, color.value()));
    }

    /**
     * Reports that {@code color} has run out of time, for a host that keeps its own clocks. That
     * loses, or draws where a resignation would (FIDE 6.9).
     */
    public void flagFall(Color color) {
        handle.check(chess_game_flag_fall(handle.value, color.value()));
    }

    /** Ends the game with any finished Status, also over a mate or an earlier result. */
    public void adjudicate(Status status) {
        handle.check(chess_game_adjudicate(handle.value, status.value()));
    }

    /**
     * Calls off a game that is in progress. It then has {@link Status#DRAW} with {@link
     * Ending#ABORTED}, and in PGN the result "*".
     */
    public void abort() {
        handle.check(chess_game_abort(handle.value));
    }

    /**
     * Removes a result that was declared or recorded, and nothing else: a mate stays, and so does
     * an empty clock. A game without such a result is {@link ErrorCode#NOT_FOUND}.
     */
    public void reopen() {
        handle.check(chess_game_reopen(handle.value));
    }

    /**
     * Does any series of legal moves let a side mate (FIDE 5.2.2, 6.9)? The answer is never wrong:
     * it is {@link ErrorCode#LIMIT} if the search cannot tell. Under rules other than FIDE's and
     * Chess960 it judges material.
     */
    public boolean canWin(Color color, long maxNodes) {
        return handle.check(chess_game_can_win(handle.value, color.value(), maxNodes)) == 1;
    }

    /**
     * Returns the proof that a side can win: moves that end in its mate, and seldom the fewest.
     * Returns nothing if it cannot. Rules under which {@link Game#canWin} judges material are
     * {@link ErrorCode#UNSUPPORTED}.
     */
    public Optional<List<Move>> helpmate(Color color, long maxNodes) {
        Buffers.Call<int[]> call = (out, capacity) -> handle.keep(
                chess_game_helpmate(handle.value, color.value(), maxNodes, out, capacity));
        return Buffers.optional(CHESS_ERROR_NOT_FOUND, call, each -> Buffers.list(Move::new, each));
    }

    /**
     * Starts the clock of the side to move, or resumes it after a pause. Until it is first started,
     * moves cost and earn nothing. A clock that is running is left as it is.
     */
    public void startClock(long now) {
        handle.check(chess_game_start_clock(handle.value, now));
    }

    /**
     * Tells the game the time, and returns its status. A flag falls here, as in {@link
     * Game#flagFall}, when the time of the side to move reaches zero. An earlier time than the last
     * is ignored, and so is any time in a game without clocks.
     */
    public Status setTime(long now) {
        return Status.of(handle.check(chess_game_set_time(handle.value, now)));
    }

    /**
     * Does as {@link Game#setTime} does, and then stops a running clock until it is started again.
     */
    public Status pauseClock(long now) {
        return Status.of(handle.check(chess_game_pause_clock(handle.value, now)));
    }

    /**
     * Returns a side's milliseconds as of the last {@link Game#setTime}, or nothing. They do not go
     * down during a simple delay.
     */
    public OptionalLong timeLeft(Color color) {
        long result = chess_game_time_left(handle.value, color.value());
        if (handle.keep(result) == CHESS_ERROR_NO_CLOCK) {
            return OptionalLong.empty();
        }
        return OptionalLong.of(handle.check(result));
    }

    /**
     * Returns the time at which the flag of the side to move will fall, for the host's timer.
     * Returns nothing unless a clock is running.
     */
    public OptionalLong deadline() {
        long[] stored = {0};
        int result = chess_game_deadline(handle.value, stored);
        if (result != CHESS_ERROR_NOT_FOUND) {
            handle.check(result);
        }
        if (handle.keep(result) == CHESS_ERROR_NOT_FOUND) {
            return OptionalLong.empty();
        }
        return OptionalLong.of(stored[0]);
    }

    /**
     * Adds to a side's time, up to 10^15 in all. A negative number takes time away, down to zero.
     */
    public void addTime(Color color, long milliseconds) {
        handle.check(chess_game_add_time(handle.value, color.value(), milliseconds));
    }

    /**
     * Plays a move as {@link Game#play} does, but fails with {@link ErrorCode#WRONG_PLY} unless the
     * game is at {@code ply}, so that a stale or repeated request cannot land.
     *
     * @throws IllegalMoveException if a move is refused
     */
    public Optional<Piece> playAt(int ply, Move move) {
        int result = chess_game_play_at(handle.value, ply, move.value());
        Refusals.check(handle, result, move.value());
        return Piece.optional(handle.check(result));
    }

    /**
     * Plays a move as {@link Game#play} does, but fails with {@link ErrorCode#WRONG_TURN} unless it
     * is {@code color}'s turn.
     *
     * @throws IllegalMoveException if a move is refused
     */
    public Optional<Piece> playAs(Color color, Move move) {
        int result = chess_game_play_as(handle.value, color.value(), move.value());
        Refusals.check(handle, result, move.value());
        return Piece.optional(handle.check(result));
    }

    /**
     * Plays a move as {@link Game#playAs} does, but fails with {@link ErrorCode#WRONG_REVISION}
     * unless the game is at {@code revision}, so that a stale request cannot land even after a
     * take-back.
     *
     * @throws IllegalMoveException if a move is refused
     */
    public Optional<Piece> playAtRevision(long revision, Color color, Move move) {
        int result =
                chess_game_play_at_revision(handle.value, revision, color.value(), move.value());
        Refusals.check(handle, result, move.value());
        return Piece.optional(handle.check(result));
    }

    /** Starts to count the game's revisions, from 1, unless it does so already. */
    public void trackRevisions() {
        handle.check(chess_game_track_revisions(handle.value));
    }

    /**
     * Returns a number that every change raises, and that clones and saves keep, or nothing if
     * revisions are not counted. The passing of time is no change, but a flag fall is.
     */
    public OptionalLong revision() {
        long result = chess_game_revision(handle.value);
        if (handle.keep(result) == CHESS_ERROR_NOT_FOUND) {
            return OptionalLong.empty();
        }
        return OptionalLong.of(handle.check(result));
    }

    /**
     * Returns where a client should let the piece on a square be premoved: wherever it could go on
     * an empty board, with a pawn's captures, and each castling that the king has the right to,
     * which in Chess960 is onto its rook. That holds every move that the piece can have after the
     * opponent's.
     */
    public List<Square> premoveTargets(Square square) {
        Buffers.Call<int[]> call = (out, capacity) -> handle.keep(
                chess_game_premove_targets(handle.value, square.value(), out, capacity));
        return Buffers.list(Square::of, call);
    }

    /**
     * Chooses a Mode. Going back to play mode moves the current point to where its way left the
     * main line.
     */
    public void setMode(Mode mode) {
        handle.check(chess_game_set_mode(handle.value, mode.value()));
    }

    /** Returns the game's Mode. */
    public Mode mode() {
        return Mode.of(handle.check(chess_game_mode(handle.value)));
    }

    /**
     * Returns the line that holds the move that led to the current point. At the start it is the
     * main line.
     */
    public Line line() {
        return Line.of(handle, handle.check(chess_game_line(handle.value)));
    }

    /**
     * Drops every move that follows the current point, on any line, with its annotations. In play
     * mode a result that was declared after those moves goes too.
     */
    public void truncate() {
        handle.check(chess_game_truncate(handle.value));
    }

    /**
     * Adds another game's moves and annotations to a study: all that its PGN has, but for its tags
     * and its result. Common moves are shared, and new ones go where playing them would put them. A
     * comment or a NAG follows those that its move has, unless it repeats one of their first 64. A
     * game with other rules, or from another position, is {@link ErrorCode#WRONG_START}.
     */
    public void merge(Game other) {
        int result = chess_game_merge(handle.value, other.handle.value);
        Reference.reachabilityFence(other.handle);
        handle.check(result);
    }

    /**
     * Returns the status that the game's record has, as a Status. In play mode that is its status,
     * and for a study the status that play mode would have at the end of the main line.
     */
    public Status result() {
        return Status.of(handle.check(chess_game_result(handle.value)));
    }

    /** Returns the number of the game's warnings, at most 100. */
    int warningCount() {
        return handle.check(chess_game_warning_count(handle.value));
    }

    /**
     * Returns the text that a warning is about and what is wrong with it, counting from 0, or fails
     * with {@link ErrorCode#NOT_FOUND}.
     */
    String warningReason(int index) {
        Buffers.Call<byte[]> call = (out, capacity) ->
                handle.keep(chess_game_warning_reason(handle.value, index, out, capacity));
        return Buffers.text(call);
    }

    /** Returns a warning's line in the input, from 1. */
    long warningLine(int index) {
        return handle.check(chess_game_warning_line(handle.value, index));
    }

    /** Returns a warning's column, in characters from 1. */
    long warningColumn(int index) {
        return handle.check(chess_game_warning_column(handle.value, index));
    }

    /**
     * Returns the game in PGN's export format, with every tag and annotation: a study whole, and
     * any other game up to its current point. It ends in a blank line, so games can be joined. The
     * tags Result, Variant, FEN, SetUp, PlyCount, TimeControl and Termination are made to agree
     * with the game. In a comment that has a closing brace, braces become parentheses, and in a
     * tag's name any of {@code +#=:-} becomes {@code _}.
     */
    public String pgn() {
        Buffers.Call<byte[]> call =
                (out, capacity) -> handle.keep(chess_game_pgn(handle.value, out, capacity));
        return Buffers.text(call);
    }

    /**
     * Returns PGN as {@link Game#pgn} does, with the moves that a Scope chooses, and as much about
     * each as a Detail says.
     */
    public String exportPgn(Scope scope, Detail detail) {
        Buffers.Call<byte[]> call = (out, capacity) -> handle.keep(
                chess_game_export_pgn(handle.value, scope.value(), detail.value(), out, capacity));
        return Buffers.text(call);
    }

    /**
     * Chooses whether any game's PGN has a Termination tag. One with clocks always has, and so has
     * one that was adjudicated or aborted, or that ended in a dead position.
     */
    public void setWritesTermination(boolean enabled) {
        handle.check(chess_game_set_writes_termination(handle.value, enabled ? 1 : 0));
    }

    /**
     * Returns the board as an SVG image with {@code color} at the bottom. It is {@code size} pixels
     * wide, or with 0 fills whatever holds it. {@code parts} is a sum of CHESS_SVG_*. Any {@code
     * triples} are more arrows and marked squares, given as {@code chess_game_arrows} lists them.
     */
    String drawSvg(Color color, int size, int parts, List<Integer> triples) {
        int[] triplesArray = triples.stream().mapToInt(each -> each).toArray();
        Buffers.Call<byte[]> call = (out, capacity) ->
                handle.keep(chess_game_svg(handle.value, color.value(), size, parts, triplesArray,
                        triplesArray.length, out, capacity));
        return Buffers.text(call);
    }

    /** Returns the game's position as an EPD record without operations. */
    public String epd() {
        Buffers.Call<byte[]> call =
                (out, capacity) -> handle.keep(chess_game_epd(handle.value, out, capacity));
        return Buffers.text(call);
    }

    /**
     * Returns the bytes of the whole game: its rules, policy, mode, start, moves, current point,
     * what can be redone, offer, ending, clocks, revision, tags and annotations. They are the same
     * on every platform, and every later version of the library restores them.
     */
    public byte[] save() {
        Buffers.Call<byte[]> call =
                (out, capacity) -> handle.keep(chess_game_save(handle.value, out, capacity));
        return Buffers.array(byte[]::new, call);
    }

    /**
     * Returns moves that follow one another from the current point, in SAN with their numbers, such
     * as "12... Nf6 13. e5".
     *
     * @throws IllegalMoveException if a move is refused
     */
    public String numberedSan(List<Move> moves) {
        int[] movesArray = moves.stream().mapToInt(each -> each.value()).toArray();
        Buffers.Call<byte[]> call = (out, capacity) -> {
            int result = chess_game_numbered_san(
                    handle.value, movesArray, movesArray.length, out, capacity);
            Refusals.check(handle, result, CHESS_MAIN_LINE, CHESS_END_OF_LINE, movesArray, 0);
            return handle.keep(result);
        };
        return Buffers.text(call);
    }
}
