// Generated from include/chess.h by bindings/generate.py; do not edit it.
// The library itself.

#ifndef CHESS_LIBRARY_HPP
#define CHESS_LIBRARY_HPP

#include <cstddef>
#include <string_view>

#include "../chess.h"
#include "encoding.hpp"

namespace chess {

/// An array of this many moves holds the legal moves of any position.
inline constexpr std::size_t max_moves = CHESS_MAX_MOVES;

/// A buffer of this many bytes holds any FEN.
inline constexpr std::size_t max_fen = CHESS_MAX_FEN;

/// A buffer of this many bytes holds any move in SAN, long algebraic or UCI.
inline constexpr std::size_t max_move_text = CHESS_MAX_MOVE_TEXT;

/// Returns the library's version, such as "1.1.0".
inline std::string_view version() noexcept { return chess_version(); }

/// Returns the number of handles that have not been freed, so that a host's tests can find leaks.
inline int live_handles() noexcept { return detail::decode<int>(chess_live_handles()); }

/// Returns the instructions in use: "portable", "bmi2" or "avx512". The fastest path that the
/// processor has is chosen on first use, unless the environment variable LIBCHESS_CPU names another
/// that it has. Every path gives the same answers.
inline std::string_view cpu_path() noexcept { return chess_cpu_path(); }

}  // namespace chess

#endif
