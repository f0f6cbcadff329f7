// The moves of a game's tree, and the arrows that are drawn at them.

#ifndef CHESS_TREE_HPP
#define CHESS_TREE_HPP

#include <cstddef>
#include <cstdint>
#include <optional>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "values.hpp"

namespace chess {

/// A move with its place in the tree and its annotations, as they were when it was listed. Its line
/// and its ply are what Game's functions take for the rest, such as the clock.
struct Node {
    Line line;                          ///< The line that holds the move.
    int ply;                            ///< The ply that it leads to.
    Move move;                          ///< The move, which may be null.
    Color color;                        ///< The side that moves.
    int move_number;                    ///< The number that PGN writes before it.
    int depth;                          ///< The number of variations that it lies in.
    std::optional<Line> branches_from;  ///< For a variation's first move, the line that it leaves.
    std::string san;                    ///< The move in standard algebraic notation.
    std::vector<int> nags;              ///< The NAGs after it.
    std::string prose;                  ///< The comment after it, without its commands.
    std::string prose_before;           ///< The comment before it, without its commands.
};

/// An arrow on the board. One from a square to itself marks that square.
struct Arrow {
    ArrowColor color;
    Square from;
    Square to;

    friend bool operator==(const Arrow& one, const Arrow& other) noexcept {
        return one.color == other.color && one.from == other.from && one.to == other.to;
    }
    friend bool operator!=(const Arrow& one, const Arrow& other) noexcept { return !(one == other); }
};

namespace detail {

inline Node decode_node(chess_game game, const std::int32_t* row, std::string san) {
    const std::int32_t line = row[CHESS_NODE_LINE], ply = row[CHESS_NODE_PLY];
    const bool has_nags = row[CHESS_NODE_NAG_COUNT] > 0, has_after = row[CHESS_NODE_HAS_COMMENT] == 1,
               has_before = row[CHESS_NODE_HAS_COMMENT_BEFORE] == 1;
    return {
        answer<Line>(line),
        ply,
        answer<Move>(row[CHESS_NODE_MOVE]),
        answer<Color>(row[CHESS_NODE_COLOR]),
        row[CHESS_NODE_MOVE_NUMBER],
        row[CHESS_NODE_DEPTH],
        answer_unless<Line>(CHESS_NO_LINE, row[CHESS_NODE_BRANCHES_FROM]),
        std::move(san),
        has_nags ? read<std::vector<int>>(chess_game_nags, game, line, ply) : std::vector<int>(),
        has_after ? read<std::string>(chess_game_prose, game, line, ply) : "",
        has_before ? read<std::string>(chess_game_prose_before, game, line, ply - 1) : "",
    };
}

inline std::vector<Node> nodes(chess_game game, std::int32_t line) {
    const auto numbers = read<std::vector<std::int32_t>>(chess_game_nodes, game, line);
    std::istringstream texts(read<std::string>(chess_game_nodes_san, game, line));
    std::vector<Node> all;
    for (std::size_t at = 0; at < numbers.size(); at += CHESS_NODE_SIZE) {
        std::string san;
        texts >> san;
        all.push_back(decode_node(game, &numbers[at], std::move(san)));
    }
    return all;
}

inline std::vector<Arrow> arrows(chess_game game, std::int32_t line, int ply) {
    const auto numbers = read<std::vector<std::int32_t>>(chess_game_arrows, game, line, ply);
    std::vector<Arrow> all;
    for (std::size_t at = 0; at < numbers.size(); at += 3) {
        all.push_back({answer<ArrowColor>(numbers[at]), answer<Square>(numbers[at + 1]),
                       answer<Square>(numbers[at + 2])});
    }
    return all;
}

inline std::vector<std::int32_t> encode_arrows(const std::vector<Arrow>& arrows) {
    std::vector<std::int32_t> triples;
    for (const Arrow& each : arrows) {
        triples.insert(triples.end(), {encode(each.color), each.from.raw(), each.to.raw()});
    }
    return triples;
}

}  // namespace detail
}  // namespace chess

#endif
