// Generated from include/chess.h by bindings/generate.py; do not edit it.
// Any function that has no other home, and any member that needs a later class.

#ifndef CHESS_FUNCTIONS_HPP
#define CHESS_FUNCTIONS_HPP

#include "lookup.hpp"
#include "player.hpp"
#include "reader.hpp"

namespace chess {

/// Returns the name that PGN's Variant tag has for a rule set, such as "Three-check".
inline std::string rules_pgn_name(Rules rules = Rules::standard) {
    return detail::read<std::string>(chess_rules_pgn_name, detail::encode(rules));
}

/// Returns the rule set with a name as PGN, Lichess or UCI has it, such as "Three-check",
/// "threeCheck" or "3check". Any other name is ErrorCode::unsupported.
inline Rules parse_rules(std::string_view name) {
    return detail::answer<Rules>(chess_rules_parse(detail::terminated(name).c_str()));
}

/// Returns the rule set that a FEN implies: Chess960 for castling rights that only it has,
/// crazyhouse for pockets, three-check for a count of checks, and otherwise standard. A FEN that
/// none of these can read fails as it does under standard rules.
inline Rules rules_of_fen(std::string_view fen) {
    return detail::answer<Rules>(chess_rules_of_fen(detail::terminated(fen).c_str()));
}

inline void Player::set_book(const Book& book) {
    detail::answer(chess_player_set_book(raw(), detail::encode(book)));
}

inline void Player::set_tablebase(const Tablebase& tables) {
    detail::answer(chess_player_set_tablebase(raw(), detail::encode(tables)));
}

}  // namespace chess

#endif
