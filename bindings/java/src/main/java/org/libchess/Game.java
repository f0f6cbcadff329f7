package org.libchess;

import static org.libchess.LibChess.*;

import com.sun.jna.Memory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A game of chess: a tree of moves and a current point in it. {@link #board}, {@link #history},
 * {@link #draws}, {@link #tags} and {@link #mainLine} are live views of its parts.
 *
 * <p>A game holds native memory until it is closed, or until it and its views are garbage
 * collected. After {@link #close}, using either throws {@link IllegalStateException}. Any thread
 * may use a game, and calls on one game take turns.
 */
public final class Game extends GeneratedGame implements AutoCloseable {
    /** Starts a standard game. */
    public Game() {
        this(Rules.STANDARD);
    }

    /** Starts a game from the classical array, or a variant's own. */
    public Game(Rules rules) {
        this(chess_game_create(rules.value()));
    }

    Game(long created) {
        super(new Handle(created, LibChess::chess_game_free));
    }

    /** Starts a Chess960 game from the array with a number from 0 to 959. */
    public static Game chess960(int number) {
        return new Game(chess_game_create_chess960(number));
    }

    /** Starts a standard game from a FEN, as {@link #fromFen(String, Rules)} does. */
    public static Game fromFen(String fen) {
        return fromFen(fen, Rules.STANDARD);
    }

    /**
     * Starts a game from a FEN, X-FEN or Shredder-FEN. Missing trailing fields default to
     * "w - - 0 1".
     *
     * @throws ChessException naming the field that is wrong
     */
    public static Game fromFen(String fen, Rules rules) {
        byte[] text = Utf8.encode(fen);
        long created = chess_game_create_from_fen(rules.value(), text);
        return new Game(Results.checkSetup(created, () -> Library.explainFen(rules, fen)));
    }

    /** Starts a game from a position, under its rules and at move 1. */
    public static Game fromPosition(Position position) {
        return new Game(chess_game_create_from_position(position.bytes, position.bytes.length));
    }

    /**
     * Starts a game from 8 rows of 8 {@linkplain Piece#code piece codes}, with White to move. Row 0
     * is White's back rank. An empty square is "" or null.
     *
     * @throws ChessException naming the row or the cell that is wrong
     */
    public static Game fromBoard(String[][] board, Rules rules) {
        try (Memory cells = Texts.ofBoard(board)) {
            Buffers.Call<byte[]> why =
                    (out, size) -> chess_explain_board(rules.value(), cells, out, size);
            long created = chess_game_create_from_board(rules.value(), cells);
            return new Game(Results.checkSetup(created, () -> Buffers.explanation(why)));
        }
    }

    /**
     * Returns the one game in a PGN text, at its last move. A {@link PgnReader} takes many.
     *
     * @throws PgnException if the game is bad
     * @throws ChessException if the text holds no game, or several
     */
    public static Game fromPgn(String pgn) {
        long created = chess_game_create_from_pgn(Utf8.encode(pgn));
        if (created < 0) {
            throw PgnException.ofText((int) created, pgn);
        }
        return new Game(created);
    }

    /**
     * Returns a new game from the bytes of {@link #save}.
     *
     * @throws ChessException if they are cut, damaged or of a newer format
     */
    public static Game restore(byte[] saved) {
        return new Game(chess_game_restore(saved, saved.length));
    }

    /**
     * Starts a new game from the present position, with some squares cleared and then some pieces
     * placed. It keeps the rules, the draw policy, the move number and the castling rights that
     * still fit.
     *
     * @throws ChessException if the position cannot be played
     */
    public Game edit(Set<Square> cleared, Map<Square, Piece> placed, Color toMove) {
        List<Integer> edits = new ArrayList<>();
        cleared.forEach(square -> Collections.addAll(edits, CHESS_NO_PIECE, square.value()));
        placed.forEach((square, piece) -> Collections.addAll(edits, piece.value(), square.value()));
        int[] pairs = edits.stream().mapToInt(Integer::intValue).toArray();
        long created = chess_game_edit(handle.value, pairs, pairs.length, toMove.value());
        return new Game(Results.checkSetup(handle.keep(created), () -> explainEdit(edits, toMove)));
    }

    /**
     * Returns the pieces that a legal move would explode, by their squares before it. The capturer
     * and its victim are among them.
     */
    public Map<Square, Piece> explosion(Move move) {
        return Board.bySquare(explosionPairs(move));
    }

    /** Frees the game. Closing it again does nothing. */
    @Override
    public void close() {
        handle.close();
    }

    /** Returns what was repaired when the game was read from PGN. */
    public List<PgnWarning> warnings() {
        return IntStream.range(0, warningCount())
                .mapToObj(at -> new PgnWarning(this, at))
                .collect(Collectors.toUnmodifiableList());
    }

    /**
     * Gives the game clocks, and its TimeControl tag: "180+2", "40/5400+30:1800+30", "1/86400" and
     * so on. It can be changed until the clock is started.
     *
     * @throws ChessException saying what is wrong with the control
     */
    public void setTimeControl(String control) {
        int result = chess_game_set_time_control(handle.value, Utf8.encode(control));
        Results.checkSetup(handle.keep(result), () -> Library.explainTimeControl(control));
    }

    /**
     * Starts afresh from a FEN, sooner than a new game would. The rules, the mode and the draw
     * policy stay. A FEN that is refused changes nothing.
     *
     * @throws ChessException naming the field that is wrong
     */
    public void loadFen(String fen) {
        int result = chess_game_load_fen(handle.value, Utf8.encode(fen));
        Results.checkSetup(handle.keep(result), () -> Library.explainFen(rules(), fen));
    }

    /** Returns a view of the pieces and what they attack. */
    public Board board() {
        return new Board(handle);
    }

    /** Returns a view of the moves played, which can also undo and redo them. */
    public History history() {
        return new History(handle);
    }

    /** Returns a view of draw offers, claims and the draw policy. */
    public Draws draws() {
        return new Draws(handle);
    }

    /** Returns a view of the tags, such as the players' names. */
    public Tags tags() {
        return new Tags(handle);
    }

    /** Returns a view of the main line: its moves, comments, glyphs, metrics and variations. */
    public Line mainLine() {
        return new Line(handle, CHESS_MAIN_LINE);
    }

    /** Returns the main line's moves with those of every variation, in the order of PGN. */
    public List<Node> tree() {
        return new Line(handle, CHESS_WHOLE_TREE).nodes();
    }

    /**
     * Plays a move. This allocates nothing unless it throws.
     *
     * @return the captured piece, if any
     * @throws IllegalMoveException if the move is refused
     */
    public Optional<Piece> play(Move move) {
        int result = chess_game_play(handle.value, move.value());
        Refusals.check(handle, result, move.value());
        return Piece.optional(handle.check(result));
    }

    /**
     * Plays from one square to another; a pawn that promotes becomes a queen. Row 0 is White's back
     * rank, and column 0 the a-file. This allocates nothing unless it throws.
     *
     * @return the captured piece, if any
     * @throws IllegalMoveException if the move is refused
     */
    public Optional<Piece> move(int fromRow, int fromCol, int toRow, int toCol) {
        int result = chess_game_move(handle.value, fromRow, fromCol, toRow, toCol);
        if (!Verdicts.isRefusal(result)) {
            return Piece.optional(handle.check(result));
        }
        boolean onBoard = Square.isOnBoard(fromRow, fromCol) && Square.isOnBoard(toRow, toCol);
        Optional<String> explanation =
                onBoard
                        ? explain(Move.of(Square.at(fromRow, fromCol), Square.at(toRow, toCol)))
                        : Optional.empty();
        throw Refusals.exception(result, explanation, 0);
    }

    /**
     * Plays all of the moves, or none.
     *
     * @throws IllegalMoveException with the {@linkplain IllegalMoveException#index index} of the
     *     move that is refused
     */
    public void playMoves(List<Move> moves) {
        int[] values = moves.stream().mapToInt(Move::value).toArray();
        int[] refused = {0};
        int result = chess_game_play_moves(handle.value, values, values.length, refused);
        Refusals.check(handle, result, CHESS_MAIN_LINE, CHESS_END_OF_LINE, values, refused[0]);
        handle.check(result);
    }

    /** Plays all of the moves that some texts mean, or none, as {@link #parseMoves} reads them. */
    public void playMoves(String first, String... rest) {
        playMoves(parseMoves(Texts.join(first, rest)));
    }

    /**
     * Returns the moves that some texts mean, one after another from here, and plays none.
     *
     * @throws IllegalMoveException with the index of the text that is refused
     */
    public List<Move> parseMoves(List<String> texts) {
        return mainLine().parseMoves(CHESS_END_OF_LINE, texts);
    }

    /** Returns the board as an SVG image. */
    public String svg() {
        return svg(SvgOptions.DEFAULT);
    }

    /** Returns the board as an SVG image that shows what the options ask for. */
    public String svg(SvgOptions options) {
        return drawSvg(
                options.orientation, options.size, options.parts, Arrow.triples(options.arrows));
    }

    /** Tells whether a move can be played now. */
    public boolean isLegal(Move move) {
        return refusal(move).isEmpty();
    }

    /** Returns why a move would be refused, or nothing if it is legal. */
    public Optional<ErrorCode> refusal(Move move) {
        return Refusals.code(handle, chess_game_check_move(handle.value, move.value()));
    }

    /** Returns why a square's piece cannot be picked up, or nothing if it has a legal move. */
    public Optional<ErrorCode> refusal(Square from) {
        return Refusals.code(handle, chess_game_check_square(handle.value, from.value()));
    }

    /** Returns the result so far. This allocates nothing, and never waits for another call. */
    public Status status() {
        return Status.of(handle.check(chess_game_status(handle.value)));
    }
}
