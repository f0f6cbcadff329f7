// The C call behind each member of Game for annotations and PGN, in the order of its class.

#ifndef CHESS_RECORD_CALLS_HPP
#define CHESS_RECORD_CALLS_HPP

#include "game_class.hpp"
#include "reading.hpp"
#include "verdict.hpp"

namespace chess {

// ---- Annotations

// One code stands for a missing metric and for a missing ply, and only the second is misuse.
inline bool Game::found_at(int ply, Line line, std::int32_t result) const {
    if (detail::answer_unless<int>(CHESS_ERROR_NOT_FOUND, result)) return true;
    detail::answer(chess_game_nags(raw(), line.raw(), ply, nullptr, 0));
    return false;
}

inline std::string Game::comment(int ply, Line line) const {
    return detail::read_text(chess_game_comment, raw(), line.raw(), ply);
}

inline void Game::set_comment(int ply, std::string_view text, Line line) {
    const std::string copy = detail::terminated(text);
    detail::answer(chess_game_set_comment(raw(), line.raw(), ply, copy.c_str()));
}

inline std::vector<int> Game::nags(int ply, Line line) const {
    return detail::read_list<int>(chess_game_nags, raw(), line.raw(), ply);
}

inline void Game::set_nags(int ply, const std::vector<int>& numbers, Line line) {
    const std::int32_t count = detail::length(numbers.size());
    detail::answer(chess_game_set_nags(raw(), line.raw(), ply, numbers.data(), count));
}

inline std::optional<std::int64_t> Game::metric(int ply, Metric which, Line line) const {
    std::int64_t value = 0;
    const auto result = chess_game_metric(raw(), line.raw(), ply, detail::encode(which), &value);
    if (!found_at(ply, line, result)) return std::nullopt;
    return value;
}

inline void Game::set_metric(int ply, Metric which, std::int64_t value, Line line) {
    detail::answer(chess_game_set_metric(raw(), line.raw(), ply, detail::encode(which), value));
}

inline bool Game::remove_metric(int ply, Metric which, Line line) {
    const auto result = chess_game_remove_metric(raw(), line.raw(), ply, detail::encode(which));
    return found_at(ply, line, result);
}

inline std::vector<Line> Game::variations(int ply, Line line) const {
    return detail::read_list<Line>(chess_game_variations, raw(), line.raw(), ply);
}

inline std::vector<Move> Game::variation_moves(Line variation) const {
    return detail::read_list<Move>(chess_game_variation_moves, raw(), variation.raw());
}

inline Result<Line> Game::add_variation(int ply, const std::vector<Move>& moves, Line line) {
    const auto numbers = detail::encode_all(moves);
    const std::int32_t result = chess_game_add_variation(raw(), line.raw(), ply, numbers.data(),
                                                         detail::length(numbers.size()));
    return detail::with_value<Line>(detail::verdict(result), result);
}

inline Result<> Game::extend_variation(Line variation, Move move) {
    return detail::verdict(chess_game_extend_variation(raw(), variation.raw(), move.raw()));
}

inline void Game::remove_variation(Line variation) {
    detail::answer(chess_game_remove_variation(raw(), variation.raw()));
}

inline Game Game::follow_variation(Line variation) const {
    return created(chess_game_follow_variation(raw(), variation.raw()));
}

// ---- PGN

inline Game Game::from_pgn(std::string_view text) {
    const chess_game result = chess_game_create_from_pgn(detail::terminated(text).c_str());
    if (result >= 0) return created(result);
    detail::throw_if_first_game_is_bad(text);
    throw Error(static_cast<ErrorCode>(result), explain_pgn(text));
}

inline std::string Game::pgn() const { return detail::read_text(chess_game_pgn, raw()); }

}  // namespace chess

#endif
