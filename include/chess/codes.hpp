// Generated from include/chess.h by bindings/generate.py; do not edit it.
// What an error's code means.

#ifndef CHESS_CODES_HPP
#define CHESS_CODES_HPP

#include <string_view>

#include "encoding.hpp"
#include "enums.hpp"

namespace chess {

/// Returns what sort of error a result is, as an ErrorKind. A negative number that is no code is
/// ErrorKind::failure.
inline ErrorKind error_kind(ErrorCode error) noexcept {
    return detail::decode<ErrorKind>(chess_error_kind(detail::encode(error)));
}

/// Returns the name that a code has in chess.h.
inline std::string_view error_name(ErrorCode error) noexcept {
    return chess_error_name(detail::encode(error));
}

/// Returns what an error means, as a short English phrase.
inline std::string_view error_message(ErrorCode error) noexcept {
    return chess_error_message(detail::encode(error));
}

namespace detail {

/// Is it an error that no player can cause, which is thrown in place of a Result?
constexpr bool is_thrown(ErrorKind kind) noexcept {
    switch (kind) {
    case ErrorKind::none:
    case ErrorKind::refused_move:
    case ErrorKind::refused_draw:
    case ErrorKind::game_over:
    case ErrorKind::bad_text:
    case ErrorKind::bad_input:
    case ErrorKind::not_found:
    case ErrorKind::try_again:
    case ErrorKind::io:
        return false;
    default:
        return true;
    }
}

}  // namespace detail

}  // namespace chess

#endif
