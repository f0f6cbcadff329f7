// What is wrong with PGN: the errors of what is refused, and the warnings on what is forgiven.

#ifndef CHESS_READING_HPP
#define CHESS_READING_HPP

#include <cstdint>
#include <string>
#include <system_error>
#include <vector>

#include "abi.hpp"

namespace chess {

/// A repair that was made in reading a game.
struct PgnWarning {
    std::int64_t line;    ///< Its line in the input, from 1.
    std::int64_t column;  ///< Its column, in characters from 1.
    std::string reason;   ///< The text that it is about, and what is wrong with that.
};

}  // namespace chess

namespace chess::detail {

inline std::vector<PgnWarning> warnings(chess_game game) {
    std::vector<PgnWarning> all;
    for (std::int32_t at = 0, count = answer(chess_game_warning_count(game)); at < count; at++) {
        all.push_back({answer<std::int64_t>(chess_game_warning_line(game, at)),
                       answer<std::int64_t>(chess_game_warning_column(game, at)),
                       read<std::string>(chess_game_warning_reason, game, at)});
    }
    return all;
}

inline std::error_code system_error(chess_reader reader) {
    const std::int64_t number = chess_reader_system_error(reader);
    if (number <= 0) return {};
    return {static_cast<int>(number), std::system_category()};
}

inline GamePlace last_place(chess_reader reader) {
    return {answer<std::int64_t>(chess_reader_game_number(reader)),
            answer<std::int64_t>(chess_reader_game_start(reader)),
            answer<std::int64_t>(chess_reader_game_end(reader))};
}

/// The bad game that a reader has just refused. A fault of the whole input is thrown instead.
inline PgnError bad_game(chess_reader reader, std::int64_t result) {
    const Error error(static_cast<ErrorCode>(result), particulars(chess_reader_error, reader),
                      system_error(reader));
    const std::int64_t line = chess_reader_error_line(reader);
    if (line <= 0) throw error;
    return PgnError(error, read<std::string>(chess_reader_error_reason, reader), last_place(reader),
                    line, answer<std::int64_t>(chess_reader_error_column(reader)));
}

/// Throws why a text is not one good game. That is a PgnError only if its first game is bad.
[[noreturn]] inline void throw_bad_pgn(std::int64_t result, const char* pgn) {
    const Error error(static_cast<ErrorCode>(result), particulars(chess_explain_pgn, pgn));
    std::vector<std::int32_t> place;
    detail::fill(place, chess_explain_pgn_place, pgn);
    if (place.empty() || place[CHESS_PLACE_GAME_NUMBER] != 1) throw error;
    throw PgnError(error, particulars(chess_explain_pgn_reason, pgn),
                   {1, place[CHESS_PLACE_GAME_START], place[CHESS_PLACE_GAME_END]},
                   place[CHESS_PLACE_LINE], place[CHESS_PLACE_COLUMN]);
}

}  // namespace chess::detail

#endif
