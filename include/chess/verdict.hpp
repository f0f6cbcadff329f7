// Turning a call's result into a Result, with the library's explanation.

#ifndef CHESS_VERDICT_HPP
#define CHESS_VERDICT_HPP

#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "result.hpp"

namespace chess::detail {

// A `why` is given a call's error, and only then fetches a sentence on it. That may be "".

/// A move is explained only if it is the cause, which it is not of a stale ply or a wrong claim.
inline auto why(chess_game game, Move move) {
    return [=](std::int64_t error) {
        if (chess_game_check_move(game, move.raw()) != error) return std::string();
        return particulars(chess_game_explain, game, move.raw());
    };
}

inline auto why(chess_game game, Square square) {
    return [=](std::int64_t) { return particulars(chess_game_explain_square, game, square.raw()); };
}

/// Likewise for moves that follow one another, which must outlive what this returns.
inline auto why(chess_game game, const std::vector<Move>& moves, int ply = end_of_line,
                Line line = main_line) {
    return [=, &moves](std::int64_t error) {
        const ErrorKind kind = error_kind(static_cast<ErrorCode>(error));
        const bool is_cause = kind == ErrorKind::refused_move || kind == ErrorKind::game_over;
        if (!is_cause || error == CHESS_ERROR_WRONG_PLY) return std::string();
        return particulars(chess_game_explain_moves, game, line.raw(), ply,
                           encode_all(moves).data(), length(moves.size()));
    };
}

inline auto why(chess_game game, Move move, int ply, Line line) {
    return [=](std::int64_t error) { return why(game, std::vector{move}, ply, line)(error); };
}

/// A C function that throws an error which can be explained, and returns any other result.
template <class Function, class Why>
auto explained(Function function, Why why) {
    return [=](auto... args) {
        const auto result = function(args...);
        if constexpr (std::is_signed_v<decltype(result)>) {
            const std::string sentence = result < 0 ? why(result) : std::string();
            if (!sentence.empty()) throw Error(static_cast<ErrorCode>(result), sentence);
        }
        return result;
    };
}

inline std::string unexplained(std::int64_t) { return {}; }

/// The verdict on a request. The errors that no player can cause are thrown.
template <class Why = decltype(&unexplained)>
Result<> verdict(std::int64_t result, Why why = unexplained) {
    if (result >= 0) return {};
    const auto code = static_cast<ErrorCode>(result);
    if (is_thrown(error_kind(code))) throw Error(code);
    return Result<>(code, why(result));
}

/// The verdict, with the call's answer.
template <class T, class Why>
Result<T> with_value(std::int64_t result, Why why) {
    if (result < 0) return {verdict(result, why), std::nullopt};
    return {{}, answer<T>(result)};
}

/// The same for a call that plays a move.
template <class Why>
MoveResult with_capture(std::int64_t result, Why why) {
    if (result < 0) return MoveResult(verdict(result, why));
    return MoveResult({}, answer_unless<Piece>(CHESS_NO_PIECE, result));
}

/// The verdict on a list of moves, where `refused` is the index of one or is negative.
template <class Why>
LineResult with_index(std::int64_t result, std::int32_t refused, Why why) {
    if (refused < 0) return LineResult(verdict(result));
    return LineResult(verdict(result, why), static_cast<std::size_t>(refused));
}

/// Calls `function(game, text)` on a move's text, and returns its result and a `why`.
template <class Function>
auto call_with_move_text(Function function, chess_game game, std::string_view text) {
    // The text may be a player's, so a NUL is a refusal like any other stray character.
    const bool is_cut = has_nul(text);
    const auto why = [=](std::int64_t) -> std::string {
        if (is_cut) return nul_explanation;
        return particulars(chess_game_explain_text, game, std::string(text).c_str());
    };
    return std::pair(is_cut ? CHESS_ERROR_SYNTAX : function(game, std::string(text).c_str()), why);
}

}  // namespace chess::detail

#endif
