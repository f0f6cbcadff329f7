// What a player finds: scores and lines.

#ifndef CHESS_ANALYSIS_HPP
#define CHESS_ANALYSIS_HPP

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "values.hpp"

namespace chess {

/// How good a position is for one side.
struct Score {
    ScoreKind kind;  ///< What the value counts.
    int value;       ///< It is negative if the opponent is better, or mates.

    /// One number that is greater for a better score: the centipawns, or else 100,000 less the moves
    /// to mate, with the score's sign.
    int number() const { return detail::read<int>(chess_score_number, detail::encode(kind), value); }

    /// The points that the side can expect, in thousandths.
    int expectation() const {
        return detail::answer<int>(chess_score_expectation(detail::encode(kind), value));
    }

    friend bool operator==(Score a, Score b) noexcept {
        return a.kind == b.kind && a.value == b.value;
    }
    friend bool operator!=(Score a, Score b) noexcept { return !(a == b); }
};

/// A first move, the play that is expected to follow, and its score. A book's move has no score.
struct AnalysisLine {
    std::vector<Move> moves;           ///< There is at least one.
    int depth = 0;                     ///< In plies.
    std::optional<Score> score;        ///< For the side to move.
    std::optional<Score> white_score;  ///< For White.
};

namespace detail {

inline std::vector<AnalysisLine> analysis_lines(chess_player player) {
    const auto numbers = read<std::vector<std::int32_t>>(chess_player_lines, player);
    std::vector<AnalysisLine> lines;
    for (auto at = numbers.begin(); at != numbers.end(); at += 5 + at[4]) {
        AnalysisLine line;
        line.moves = decode<std::vector<Move>>({at + 5, at + 5 + at[4]});
        line.depth = at[0];
        if (const auto kind = answer_unless<ScoreKind>(CHESS_ERROR_NOT_FOUND, at[1])) {
            line.score = Score{*kind, at[2]};
            line.white_score = Score{*kind, at[3]};
        }
        lines.push_back(std::move(line));
    }
    return lines;
}

}  // namespace detail
}  // namespace chess

#endif
