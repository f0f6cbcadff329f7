// Generated from include/chess.h by bindings/generate.py; do not edit it.
// The board's geometry, which needs no game.

#ifndef CHESS_GEOMETRY_HPP
#define CHESS_GEOMETRY_HPP

#include "values.hpp"

namespace chess {

/// Are a row and a column both on the board?
inline bool is_on_board(int row, int col) {
    return detail::answer<bool>(chess_is_on_board(row, col));
}

/// Are two squares on one rank?
inline bool share_rank(Square first, Square second) {
    return detail::answer<bool>(chess_squares_share_rank(first.raw(), second.raw()));
}

/// Are two squares on one file?
inline bool share_file(Square first, Square second) {
    return detail::answer<bool>(chess_squares_share_file(first.raw(), second.raw()));
}

/// Are two squares on one diagonal? A square shares each of its lines with itself.
inline bool share_diagonal(Square first, Square second) {
    return detail::answer<bool>(chess_squares_share_diagonal(first.raw(), second.raw()));
}

/// Returns the squares strictly between two squares, starting next to `from`. There are at most 6,
/// and none if the two share no line.
inline std::vector<Square> squares_between(Square from, Square to) {
    return detail::read<std::vector<Square>>(chess_squares_between, from.raw(), to.raw());
}

/// Does a piece ever move from one square to the other under these rules, castling aside? A pawn's
/// steps and captures all count.
inline bool fits_shape(Piece piece, Square from, Square to, Rules rules = Rules::standard) {
    const auto returned = chess_piece_fits_shape(detail::encode(rules), piece.raw(), from.raw(),
                                                 to.raw());
    return detail::answer<bool>(returned);
}

}  // namespace chess

#endif
