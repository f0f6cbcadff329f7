// What a game is set up from, and why one is refused.

#ifndef CHESS_SETUP_HPP
#define CHESS_SETUP_HPP

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "explain.hpp"
#include "values.hpp"

namespace chess {

/// A board as 64 piece codes such as "WK", a1 first, with "" for an empty square.
using Cells = std::array<std::string, 64>;

/// A change to a position: a piece to place on a square, or none to empty it.
struct Edit {
    std::optional<Piece> piece;
    Square square;
};

namespace detail {

inline std::vector<std::int32_t> encode_edits(const std::vector<Edit>& edits) {
    std::vector<std::int32_t> pairs;
    for (const Edit& edit : edits) {
        pairs.push_back(encode(edit.piece, CHESS_NO_PIECE));
        pairs.push_back(edit.square.raw());
    }
    return pairs;
}

/// The game that `create(args...)` makes. An error is thrown with what `explain` says of the same
/// arguments.
template <class Create, class Explain, class... Args>
Handle<Game> set_up(Create create, Explain explain, Args... args) {
    const chess_game game = create(args...);
    if (game < 0) throw Error(static_cast<ErrorCode>(game), particulars(explain, args...));
    return Handle<Game>::from_raw(game);
}

}  // namespace detail

/// A sentence on why a board is refused, naming the cell. It is "" for a good board.
inline std::string explain_board(const Cells& cells, Rules rules = Rules::standard) {
    for (const std::string& cell : cells) {
        if (detail::has_nul(cell)) return detail::nul_explanation;
    }
    const auto codes = detail::c_strings(cells);
    return detail::read<std::string>(chess_explain_board, detail::encode(rules), codes.data());
}

}  // namespace chess

#endif
