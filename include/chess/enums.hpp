// The named constants of chess.h, as enum classes.

#ifndef CHESS_ENUMS_HPP
#define CHESS_ENUMS_HPP

#include <cstdint>

#include "../chess.h"

namespace chess {

/// A rule set.
enum class Rules : std::int32_t {
    standard = CHESS_RULES_STANDARD,          ///< The FIDE Laws.
    chess960 = CHESS_RULES_CHESS960,          ///< The same, with Chess960 castling.
    king_capture = CHESS_RULES_KING_CAPTURE,  ///< There is no check, and taking a king wins.
    king_capture_double_step = CHESS_RULES_KING_CAPTURE_DOUBLE_STEP,  ///< With pawn double steps.
};

/// A side.
enum class Color : std::int32_t {
    white = CHESS_WHITE,
    black = CHESS_BLACK,
};

/// A kind of piece, of either colour.
enum class PieceType : std::int32_t {
    pawn = CHESS_PAWN,
    knight = CHESS_KNIGHT,
    bishop = CHESS_BISHOP,
    rook = CHESS_ROOK,
    queen = CHESS_QUEEN,
    king = CHESS_KING,
};

/// Whether a game goes on, and otherwise its result.
enum class Status : std::int32_t {
    in_progress = CHESS_STATUS_IN_PROGRESS,
    white_won = CHESS_STATUS_WHITE_WON,
    black_won = CHESS_STATUS_BLACK_WON,
    draw = CHESS_STATUS_DRAW,
};

/// Why a game is over.
enum class Ending : std::int32_t {
    none = CHESS_ENDING_NONE,  ///< It is not.
    checkmate = CHESS_ENDING_CHECKMATE,
    king_captured = CHESS_ENDING_KING_CAPTURED,
    stalemate = CHESS_ENDING_STALEMATE,
    insufficient_material = CHESS_ENDING_INSUFFICIENT_MATERIAL,
    fivefold_repetition = CHESS_ENDING_FIVEFOLD_REPETITION,
    seventy_five_moves = CHESS_ENDING_SEVENTY_FIVE_MOVES,
    threefold_repetition = CHESS_ENDING_THREEFOLD_REPETITION,
    fifty_moves = CHESS_ENDING_FIFTY_MOVES,
    agreement = CHESS_ENDING_AGREEMENT,
    resignation = CHESS_ENDING_RESIGNATION,
    timeout = CHESS_ENDING_TIMEOUT,
    recorded = CHESS_ENDING_RECORDED,  ///< A game record gives the result but not its cause.
};

/// Which draws end a game by themselves.
enum class DrawPolicy : std::int32_t {
    fide = CHESS_DRAWS_FIDE,          ///< Those that need no claim under the FIDE Laws.
    early = CHESS_DRAWS_EARLY,        ///< Threefold repetition and 50 moves too.
    on_claim = CHESS_DRAWS_ON_CLAIM,  ///< Only stalemate.
};

/// How a diagram shows the pieces.
enum class DiagramStyle : std::int32_t {
    ascii = CHESS_DIAGRAM_ASCII,      ///< In the letters of FEN.
    unicode = CHESS_DIAGRAM_UNICODE,  ///< In figurines.
};

/// A number that a comment can hold.
enum class Metric : std::int32_t {
    clock = CHESS_METRIC_CLOCK,      ///< `%clk`: the milliseconds left on the mover's clock.
    elapsed = CHESS_METRIC_ELAPSED,  ///< `%emt`: the milliseconds that the move took.
    eval = CHESS_METRIC_EVAL,        ///< `%eval`: White's advantage in centipawns.
    mate = CHESS_METRIC_MATE,        ///< `%eval`: the moves to mate, negative if Black mates.
};

/// What a PgnReader keeps of each game, besides its tags.
enum class Keep : std::int32_t {
    all = CHESS_KEEP_ALL,              ///< Every comment, NAG and variation.
    main_line = CHESS_KEEP_MAIN_LINE,  ///< No variations, which are not validated either.
    moves = CHESS_KEEP_MOVES,          ///< Only the main line's moves.
};

/// What the value of a Score counts.
enum class ScoreKind : std::int32_t {
    centipawns = CHESS_SCORE_CENTIPAWNS,  ///< An advantage in hundredths of a pawn.
    mate = CHESS_SCORE_MATE,              ///< The moves in which a side mates, or takes a king.
};

/// Why a call failed or was refused; error_message() says what each means. Later versions of the
/// library may add codes.
enum class ErrorCode : std::int32_t {
    ok = 0,  ///< The code of a Result that is not a refusal.
    game_over = CHESS_ERROR_GAME_OVER,
    bad_handle = CHESS_ERROR_BAD_HANDLE,
    bad_argument = CHESS_ERROR_BAD_ARGUMENT,
    syntax = CHESS_ERROR_SYNTAX,
    bad_position = CHESS_ERROR_BAD_POSITION,
    ambiguous_move = CHESS_ERROR_AMBIGUOUS_MOVE,
    limit = CHESS_ERROR_LIMIT,
    out_of_memory = CHESS_ERROR_OUT_OF_MEMORY,
    internal = CHESS_ERROR_INTERNAL,
    not_found = CHESS_ERROR_NOT_FOUND,
    io = CHESS_ERROR_IO,
    need_input = CHESS_ERROR_NEED_INPUT,
    unsupported = CHESS_ERROR_UNSUPPORTED,
    corrupt = CHESS_ERROR_CORRUPT,
    too_early = CHESS_ERROR_TOO_EARLY,
    no_claim = CHESS_ERROR_NO_CLAIM,
    wrong_ply = CHESS_ERROR_WRONG_PLY,
    no_legal_move = CHESS_ERROR_NO_LEGAL_MOVE,
    busy = CHESS_ERROR_BUSY,
    interrupted = CHESS_ERROR_INTERRUPTED,

    // The reasons to refuse a move. The first that applies is reported.
    off_board = CHESS_ERROR_OFF_BOARD,
    empty_square = CHESS_ERROR_EMPTY_SQUARE,
    wrong_turn = CHESS_ERROR_WRONG_TURN,
    own_piece = CHESS_ERROR_OWN_PIECE,
    wrong_shape = CHESS_ERROR_WRONG_SHAPE,
    path_blocked = CHESS_ERROR_PATH_BLOCKED,
    no_castling_right = CHESS_ERROR_NO_CASTLING_RIGHT,
    castling_through_check = CHESS_ERROR_CASTLING_THROUGH_CHECK,
    king_in_check = CHESS_ERROR_KING_IN_CHECK,
    promotion_required = CHESS_ERROR_PROMOTION_REQUIRED,
    bad_promotion = CHESS_ERROR_BAD_PROMOTION,
    no_such_move = CHESS_ERROR_NO_SUCH_MOVE,
};

}  // namespace chess

#endif
