// Generated from include/chess.h by bindings/generate.py; do not edit it.
// The named constants of chess.h.

#ifndef CHESS_ENUMS_HPP
#define CHESS_ENUMS_HPP

#include <cstdint>

#include "../chess.h"

namespace chess {

/// A rule set.
enum class Rules : std::int32_t {
    /// The FIDE Laws of Chess.
    standard = CHESS_RULES_STANDARD,
    /// The FIDE Laws with Chess960 castling.
    chess960 = CHESS_RULES_CHESS960,
    /// There is no check, and taking any king wins. Pawns step one square and never promote, and
    /// there is no castling or en passant. Any placement is a valid start. The only automatic draw
    /// is a side with no move.
    king_capture = CHESS_RULES_KING_CAPTURE,
    /// As Rules::king_capture, and a pawn on its starting row may step two empty squares.
    king_capture_double_step = CHESS_RULES_KING_CAPTURE_DOUBLE_STEP,
    /// A captured piece goes to the capturer's pocket, and dropping it on an empty square is a
    /// move.
    crazyhouse = CHESS_RULES_CRAZYHOUSE,
    /// A capture explodes the capturer and all but the pawns around it. Exploding the king wins.
    atomic = CHESS_RULES_ATOMIC,
    /// Captures are compulsory, the king is an ordinary piece, and a side with no move wins.
    antichess = CHESS_RULES_ANTICHESS,
    /// A side's third check wins.
    three_check = CHESS_RULES_THREE_CHECK,
    /// A king that reaches d4, e4, d5 or e5 wins.
    king_of_the_hill = CHESS_RULES_KING_OF_THE_HILL,
    /// White has 36 pawns and no king. It wins by mate, and Black by capturing everything.
    horde = CHESS_RULES_HORDE,
    /// The kings race to the eighth rank, and giving check is illegal.
    racing_kings = CHESS_RULES_RACING_KINGS,
};

/// Whether a game is over, and who won.
enum class Status : std::int32_t {
    /// The game goes on.
    in_progress = CHESS_STATUS_IN_PROGRESS,
    /// White has won.
    white_won = CHESS_STATUS_WHITE_WON,
    /// Black has won.
    black_won = CHESS_STATUS_BLACK_WON,
    /// The game is drawn.
    draw = CHESS_STATUS_DRAW,
};

/// Why a call failed, or a move is refused.
enum class ErrorCode : std::int32_t {
    /// The code of a Result that is not a refusal.
    ok = 0,
    /// The game is over.
    game_over = CHESS_ERROR_GAME_OVER,
    /// The handle was freed, was never issued, or is of another kind.
    bad_handle = CHESS_ERROR_BAD_HANDLE,
    /// A pointer is null, or a number is out of range.
    bad_argument = CHESS_ERROR_BAD_ARGUMENT,
    /// The text cannot be read.
    syntax = CHESS_ERROR_SYNTAX,
    /// The position can be read, but not played under these rules.
    bad_position = CHESS_ERROR_BAD_POSITION,
    /// The text fits more than one legal move.
    ambiguous_move = CHESS_ERROR_AMBIGUOUS_MOVE,
    /// One of the library's limits would be exceeded.
    limit = CHESS_ERROR_LIMIT,
    /// An allocation failed.
    out_of_memory = CHESS_ERROR_OUT_OF_MEMORY,
    /// A bug in the library stopped the call. From then on the handle that it was using gives this
    /// error, until it is freed. Other handles are unharmed.
    internal = CHESS_ERROR_INTERNAL,
    /// There is no such item: for example, no move to undo.
    not_found = CHESS_ERROR_NOT_FOUND,
    /// A file cannot be opened or read.
    io = CHESS_ERROR_IO,
    /// More input is needed first.
    need_input = CHESS_ERROR_NEED_INPUT,
    /// The input is in a variant or a format that this version does not know.
    unsupported = CHESS_ERROR_UNSUPPORTED,
    /// Saved data, a book or a table is cut short or damaged.
    corrupt = CHESS_ERROR_CORRUPT,
    /// A draw cannot be agreed before each side has moved.
    too_early = CHESS_ERROR_TOO_EARLY,
    /// That draw cannot be claimed.
    no_claim = CHESS_ERROR_NO_CLAIM,
    /// The game is not at the ply that the caller expected.
    wrong_ply = CHESS_ERROR_WRONG_PLY,
    /// The piece belongs to the side to move, but has no legal move.
    no_legal_move = CHESS_ERROR_NO_LEGAL_MOVE,
    /// The player is searching.
    busy = CHESS_ERROR_BUSY,
    /// A signal interrupted the wait for input. Nothing is lost, and the call can be made again.
    interrupted = CHESS_ERROR_INTERRUPTED,
    /// The call needs a game in study mode.
    wrong_mode = CHESS_ERROR_WRONG_MODE,
    /// Two games differ in their rules or their starting position.
    wrong_start = CHESS_ERROR_WRONG_START,
    /// The call needs a game with clocks.
    no_clock = CHESS_ERROR_NO_CLOCK,
    /// The time control cannot be changed, since the clock has been started.
    clock_started = CHESS_ERROR_CLOCK_STARTED,
    /// The game has changed since the revision that a request was made for, or counts none.
    wrong_revision = CHESS_ERROR_WRONG_REVISION,
    /// An outside engine's process has ended.
    engine_ended = CHESS_ERROR_ENGINE_ENDED,
    /// An outside engine did not answer in time.
    engine_silent = CHESS_ERROR_ENGINE_SILENT,
    /// An outside engine wrote far more than an answer needs.
    engine_flood = CHESS_ERROR_ENGINE_FLOOD,
    /// An outside engine answered with an illegal move.
    engine_move = CHESS_ERROR_ENGINE_MOVE,
    /// A square, row or column is off the board.
    off_board = CHESS_ERROR_OFF_BOARD,
    /// There is no piece on the starting square.
    empty_square = CHESS_ERROR_EMPTY_SQUARE,
    /// The piece belongs to the side that is waiting.
    wrong_turn = CHESS_ERROR_WRONG_TURN,
    /// The target holds a piece of the mover's colour, or is the starting square.
    own_piece = CHESS_ERROR_OWN_PIECE,
    /// The piece does not move that way.
    wrong_shape = CHESS_ERROR_WRONG_SHAPE,
    /// Another piece is in the way.
    path_blocked = CHESS_ERROR_PATH_BLOCKED,
    /// The king has no right to castle on that side.
    no_castling_right = CHESS_ERROR_NO_CASTLING_RIGHT,
    /// The king would castle out of, through or into check.
    castling_through_check = CHESS_ERROR_CASTLING_THROUGH_CHECK,
    /// The mover's king would be in check.
    king_in_check = CHESS_ERROR_KING_IN_CHECK,
    /// A pawn reaches the last row, and the move does not say what it becomes.
    promotion_required = CHESS_ERROR_PROMOTION_REQUIRED,
    /// The move does not promote, or not to that piece.
    bad_promotion = CHESS_ERROR_BAD_PROMOTION,
    /// The text is a move, but fits no piece of the side to move.
    no_such_move = CHESS_ERROR_NO_SUCH_MOVE,
    /// The side to move can capture, and so must.
    capture_required = CHESS_ERROR_CAPTURE_REQUIRED,
    /// The capture would explode the mover's own king.
    own_king_explodes = CHESS_ERROR_OWN_KING_EXPLODES,
    /// The move would give check, under rules that forbid it.
    check_forbidden = CHESS_ERROR_CHECK_FORBIDDEN,
    /// The mover's pocket holds no such piece.
    not_in_pocket = CHESS_ERROR_NOT_IN_POCKET,
    /// The drop is on a square that is not empty, of a pawn on a back rank, or of a king.
    bad_drop = CHESS_ERROR_BAD_DROP,
};

/// What sort of error a code is.
enum class ErrorKind : std::int32_t {
    /// Zero or more, which is no error.
    none = CHESS_KIND_NONE,
    /// The rules refuse a move, or a piece that is picked up. A square that is off the board or
    /// empty has this kind in any call.
    refused_move = CHESS_KIND_REFUSED_MOVE,
    /// The rules refuse a draw that is agreed or claimed.
    refused_draw = CHESS_KIND_REFUSED_DRAW,
    /// The call needs a game that is not over.
    game_over = CHESS_KIND_GAME_OVER,
    /// A text cannot be read.
    bad_text = CHESS_KIND_BAD_TEXT,
    /// A position, a record or a save cannot be used, or is past a limit.
    bad_input = CHESS_KIND_BAD_INPUT,
    /// The host has passed an argument that is never right.
    bad_argument = CHESS_KIND_BAD_ARGUMENT,
    /// The host has passed a handle that is not live.
    bad_handle = CHESS_KIND_BAD_HANDLE,
    /// There is no such item.
    not_found = CHESS_KIND_NOT_FOUND,
    /// Nothing is wrong, but the call must be made again later.
    try_again = CHESS_KIND_TRY_AGAIN,
    /// The system cannot open or read a file.
    io = CHESS_KIND_IO,
    /// The library could not carry out the call, whatever its arguments were.
    failure = CHESS_KIND_FAILURE,
    /// An outside engine has misbehaved, and its process has been ended.
    engine = CHESS_KIND_ENGINE,
};

/// A side.
enum class Color : std::int32_t {
    /// The side that moves first.
    white = CHESS_WHITE,
    /// The side that moves second.
    black = CHESS_BLACK,
};

/// A piece without its colour.
enum class PieceType : std::int32_t {
    /// The pawn's type.
    pawn = CHESS_PAWN,
    /// The knight's type.
    knight = CHESS_KNIGHT,
    /// The bishop's type.
    bishop = CHESS_BISHOP,
    /// The rook's type.
    rook = CHESS_ROOK,
    /// The queen's type.
    queen = CHESS_QUEEN,
    /// The king's type.
    king = CHESS_KING,
};

/// The side of the king on which it castles.
enum class Wing : std::int32_t {
    /// The side of the king towards the h-file.
    kingside = CHESS_WING_KINGSIDE,
    /// The side of the king towards the a-file.
    queenside = CHESS_WING_QUEENSIDE,
};

/// How a diagram shows the pieces.
enum class DiagramStyle : std::int32_t {
    /// A diagram in the letters of FEN.
    ascii = CHESS_DIAGRAM_ASCII,
    /// A diagram in figurines.
    unicode = CHESS_DIAGRAM_UNICODE,
};

/// Why a game is over.
enum class Ending : std::int32_t {
    /// The game is not over.
    none = CHESS_ENDING_NONE,
    /// The side to move is in check and has no legal move.
    checkmate = CHESS_ENDING_CHECKMATE,
    /// A king was taken, under king-capture rules.
    king_captured = CHESS_ENDING_KING_CAPTURED,
    /// The side to move is not in check and has no legal move.
    stalemate = CHESS_ENDING_STALEMATE,
    /// Neither side has the pieces to mate.
    insufficient_material = CHESS_ENDING_INSUFFICIENT_MATERIAL,
    /// The same position has stood five times.
    fivefold_repetition = CHESS_ENDING_FIVEFOLD_REPETITION,
    /// Each side has made 75 moves without a capture or a pawn move.
    seventy_five_moves = CHESS_ENDING_SEVENTY_FIVE_MOVES,
    /// The same position has stood three times.
    threefold_repetition = CHESS_ENDING_THREEFOLD_REPETITION,
    /// Each side has made 50 moves without a capture or a pawn move.
    fifty_moves = CHESS_ENDING_FIFTY_MOVES,
    /// The players agreed to a draw.
    agreement = CHESS_ENDING_AGREEMENT,
    /// A player resigned.
    resignation = CHESS_ENDING_RESIGNATION,
    /// A player ran out of time.
    timeout = CHESS_ENDING_TIMEOUT,
    /// A game record gives the result but not its cause.
    recorded = CHESS_ENDING_RECORDED,
    /// No series of legal moves leads to mate, under DrawPolicy::exact.
    dead_position = CHESS_ENDING_DEAD_POSITION,
    /// An arbiter decided the result.
    adjudication = CHESS_ENDING_ADJUDICATION,
    /// The game was called off, and has no winner.
    aborted = CHESS_ENDING_ABORTED,
    /// A variant's own way to end, such as an exploded king or a third check. It is a win, but for
    /// a race that both kings finish.
    variant = CHESS_ENDING_VARIANT,
};

/// Which draws end a game without a claim.
enum class DrawPolicy : std::int32_t {
    /// Stalemate, insufficient material, fivefold repetition and 75 moves end the game by
    /// themselves. This is the default.
    fide = CHESS_DRAWS_FIDE,
    /// Threefold repetition and 50 moves end it too, as on many servers.
    early = CHESS_DRAWS_EARLY,
    /// Only stalemate ends it by itself: for analysis, and for records that play on.
    on_claim = CHESS_DRAWS_ON_CLAIM,
    /// As DrawPolicy::fide, and a position that a short search proves dead ends the game too (FIDE
    /// 5.2.2).
    exact = CHESS_DRAWS_EXACT,
};

/// A number that a comment can hold.
enum class Metric : std::int32_t {
    /// `%clk`: the milliseconds left on the mover's clock.
    clock = CHESS_METRIC_CLOCK,
    /// `%emt`: the milliseconds that the move took.
    elapsed = CHESS_METRIC_ELAPSED,
    /// `%eval`: White's advantage in centipawns.
    eval = CHESS_METRIC_EVAL,
    /// `%eval`, in place of an advantage: the moves to mate, negative if Black mates.
    mate = CHESS_METRIC_MATE,
    /// `%eval`, after an advantage or a mate: the plies that were searched for it.
    depth = CHESS_METRIC_DEPTH,
};

/// What a reader keeps of each game, besides its tags.
enum class Keep : std::int32_t {
    /// Keep every comment, NAG and variation. This is the default.
    all = CHESS_KEEP_ALL,
    /// Keep the main line with its comments and NAGs. Variations are passed over, and not
    /// validated.
    main_line = CHESS_KEEP_MAIN_LINE,
    /// Keep the main line's moves, and the tags.
    moves = CHESS_KEEP_MOVES,
};

/// The colour of an arrow or a marked square.
enum class ArrowColor : std::int32_t {
    /// "G" in a comment.
    green = CHESS_ARROW_GREEN,
    /// "R" in a comment.
    red = CHESS_ARROW_RED,
    /// "Y" in a comment.
    yellow = CHESS_ARROW_YELLOW,
    /// "B" in a comment.
    blue = CHESS_ARROW_BLUE,
    /// "O" in a comment, which ChessBase writes and many programs do not read.
    orange = CHESS_ARROW_ORANGE,
    /// "C" in a comment, which ChessBase writes and many programs do not read.
    cyan = CHESS_ARROW_CYAN,
};

/// Whether a game is being played or studied.
enum class Mode : std::int32_t {
    /// The current point is on the main line, queries stop there, and a move drops what follows.
    /// This is the default.
    play = CHESS_MODE_PLAY,
    /// The current point may be on any line, and a move drops nothing.
    study = CHESS_MODE_STUDY,
};

/// Which of a game's moves are written as PGN.
enum class Scope : std::int32_t {
    /// The main line with every variation.
    tree = CHESS_SCOPE_TREE,
    /// The main line alone.
    main_line = CHESS_SCOPE_MAIN_LINE,
    /// The moves that lead to the current point.
    path = CHESS_SCOPE_PATH,
};

/// How much PGN says about each move.
enum class Detail : std::int32_t {
    /// Each move's comments and NAGs.
    all = CHESS_DETAIL_ALL,
    /// Each move's NAGs, and no comments.
    nags = CHESS_DETAIL_NAGS,
    /// The moves alone.
    moves = CHESS_DETAIL_MOVES,
};

/// What the value of a score counts.
enum class ScoreKind : std::int32_t {
    /// The score is an advantage in hundredths of a pawn.
    centipawns = CHESS_SCORE_CENTIPAWNS,
    /// The score is the number of moves in which the side mates or takes a king. If it is negative,
    /// the opponent does.
    mate = CHESS_SCORE_MATE,
};

/// How a filter tests a tag.
enum class Comparison : std::int32_t {
    /// The tag is one of the values.
    equal = CHESS_COMPARE_EQUAL,
    /// The tag is none of the values, or the game does not have it.
    not_equal = CHESS_COMPARE_NOT_EQUAL,
    /// The tag is less than the one value.
    less = CHESS_COMPARE_LESS,
    /// The tag is the one value, or less.
    at_most = CHESS_COMPARE_AT_MOST,
    /// The tag is greater than the one value.
    greater = CHESS_COMPARE_GREATER,
    /// The tag is the one value, or greater.
    at_least = CHESS_COMPARE_AT_LEAST,
    /// The tag's text holds one of the values. The case of ASCII letters does not count.
    contains = CHESS_COMPARE_CONTAINS,
};

/// What a table has a row for.
enum class Rows : std::int32_t {
    /// A row for each move of a main line, with the position before it.
    positions = CHESS_ROWS_POSITIONS,
    /// A row for each game, with its last position.
    games = CHESS_ROWS_GAMES,
};

/// What a table's column holds.
enum class ColumnType : std::int32_t {
    /// A whole number.
    number = CHESS_COLUMN_NUMBER,
    /// A number whose 64 bits have no sign.
    hash = CHESS_COLUMN_HASH,
    /// A number of days since 1970-01-01.
    date = CHESS_COLUMN_DATE,
    /// The bytes of a text in UTF-8, without a NUL.
    text = CHESS_COLUMN_TEXT,
    /// 64 bytes: the piece on each square from a1 to h8, or 0.
    board = CHESS_COLUMN_BOARD,
};

/// What an outside engine's option takes.
enum class OptionType : std::int32_t {
    /// It takes "true" or "false".
    check = CHESS_OPTION_CHECK,
    /// It takes a whole number in a range.
    spin = CHESS_OPTION_SPIN,
    /// It takes one of some choices.
    combo = CHESS_OPTION_COMBO,
    /// It takes "", and makes the engine do something.
    button = CHESS_OPTION_BUTTON,
    /// It takes any text.
    string = CHESS_OPTION_STRING,
};

}  // namespace chess

#endif
