// How a board is drawn.

#ifndef CHESS_PICTURE_HPP
#define CHESS_PICTURE_HPP

#include <cstdint>
#include <string>
#include <vector>

#include "tree.hpp"

namespace chess {

/// What Game::svg() shows.
struct SvgOptions {
    Color orientation = Color::white;  ///< The side at the bottom.
    int size = 400;                    ///< The width in pixels, or 0 to fill whatever holds it.
    bool coordinates = true;           ///< The letters of the files and the digits of the ranks.
    bool last_move = true;             ///< The squares of the move that led here.
    bool check = true;                 ///< A king that is in check.
    bool pockets = true;               ///< The pieces in hand, under rules that have them.
    bool annotations = true;           ///< The arrows of the comment at the current point.
    std::vector<Arrow> arrows;         ///< More arrows and marked squares.
};

namespace detail {

inline std::string svg(chess_game game, const SvgOptions& options) {
    const std::int32_t left_out =
        CHESS_SVG_COORDINATES * !options.coordinates + CHESS_SVG_LAST_MOVE * !options.last_move +
        CHESS_SVG_CHECK * !options.check + CHESS_SVG_POCKETS * !options.pockets +
        CHESS_SVG_ANNOTATIONS * !options.annotations;
    const auto triples = encode_arrows(options.arrows);
    return read<std::string>(chess_game_svg, game, encode(options.orientation), options.size,
                             CHESS_SVG_ALL - left_out, triples.data(), length(triples.size()));
}

}  // namespace detail
}  // namespace chess

#endif
