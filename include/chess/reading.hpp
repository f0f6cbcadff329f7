// Turning PGN that is refused into an error.

#ifndef CHESS_READING_HPP
#define CHESS_READING_HPP

#include <cstdint>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "abi.hpp"

namespace chess::detail {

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

/// The `explain` functions refuse a text that is too long, where a reader can still find the fault.
inline void throw_if_first_game_is_bad(std::string_view text) {
    struct Trial : Owner<Trial, chess_reader_free> {
        Trial() : Owner(answer<Handle<Trial>>(chess_reader_create())) {}
    } trial;
    const chess_reader reader = trial.handle().raw();
    const auto* const bytes = reinterpret_cast<const std::uint8_t*>(text.data());
    answer(chess_reader_feed(reader, bytes, length(text.size())));
    answer(chess_reader_finish(reader));
    const chess_game result = chess_reader_next(reader);
    if (result < 0) throw bad_game(reader, result);
    chess_game_free(result);
}

/// Throws why a text is not one good game. That is a PgnError only if its first game is bad.
[[noreturn]] inline void throw_bad_pgn(std::int64_t result, const char* pgn) {
    const Error error(static_cast<ErrorCode>(result), particulars(chess_explain_pgn, pgn));
    std::vector<std::int32_t> place;
    if (detail::fill(place, chess_explain_pgn_place, pgn) == CHESS_ERROR_LIMIT) {
        throw_if_first_game_is_bad(pgn);
    }
    if (place.empty() || place[CHESS_PLACE_GAME_NUMBER] != 1) throw error;
    throw PgnError(error, particulars(chess_explain_pgn_reason, pgn),
                   {1, place[CHESS_PLACE_GAME_START], place[CHESS_PLACE_GAME_END]},
                   place[CHESS_PLACE_LINE], place[CHESS_PLACE_COLUMN]);
}

}  // namespace chess::detail

#endif
