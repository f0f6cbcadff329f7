// Generated from include/chess.h by bindings/generate.py; do not edit it.
// Why a text is refused.

#ifndef CHESS_EXPLAIN_HPP
#define CHESS_EXPLAIN_HPP

#include "abi.hpp"

namespace chess {

/// Returns a sentence on why a FEN is refused, naming the field. It is "" for a good FEN.
inline std::string explain_fen(std::string_view fen, Rules rules = Rules::standard) {
    if (detail::has_nul(fen)) return detail::nul_explanation;
    return detail::read<std::string>(chess_explain_fen, detail::encode(rules),
                                     detail::terminated(fen).c_str());
}

/// Returns a sentence on why a time control is refused. It is "" for a good one.
inline std::string explain_time_control(std::string_view control) {
    if (detail::has_nul(control)) return detail::nul_explanation;
    return detail::read<std::string>(chess_explain_time_control,
                                     detail::terminated(control).c_str());
}

/// Returns where and why Game::from_pgn() refuses a text, or "".
inline std::string explain_pgn(std::string_view pgn) {
    if (detail::has_nul(pgn)) return detail::nul_explanation;
    return detail::read<std::string>(chess_explain_pgn, detail::terminated(pgn).c_str());
}

}  // namespace chess

#endif
