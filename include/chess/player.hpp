// The computer player.

#ifndef CHESS_PLAYER_HPP
#define CHESS_PLAYER_HPP

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <limits>
#include <optional>
#include <system_error>
#include <vector>

#include "game.hpp"
#include "search.hpp"

namespace chess {

/// How good a position is for the side to move.
struct Score {
    ScoreKind kind;  ///< What the value counts.
    int value;       ///< It is negative if the opponent is better, or mates.

    friend bool operator==(Score a, Score b) noexcept {
        return a.kind == b.kind && a.value == b.value;
    }
    friend bool operator!=(Score a, Score b) noexcept { return !(a == b); }
};

/// A computer player, which runs one search at a time on a copy of the game. A second search throws
/// ErrorCode::busy, and a finished game ErrorCode::game_over.
///
/// Threads may share it, as they may a Game. Destroying it ends its search.
class Player : public detail::Owner<Player, chess_player_free> {
public:
    /// The weakest level: an opponent for a beginner.
    static constexpr int min_level = CHESS_MIN_LEVEL;
    /// The strongest level. It alone has no limit of its own, so give it a time or another limit.
    static constexpr int max_level = CHESS_MAX_LEVEL;

    /// A player of a level.
    explicit Player(int level)
        : Owner(detail::answer<Handle<Player>>(chess_player_create(level))) {}

    /// Takes over a handle from the C API, and frees it in the end.
    explicit Player(Handle<Player> owned) noexcept : Owner(owned) {}

    /// Chooses a move within a time, and does not play it. With no time, only the player's own
    /// limits or stop() end the search.
    [[nodiscard]] Move choose(const Game& game,
                              std::optional<std::chrono::milliseconds> time = std::nullopt) {
        return start(game, time).result();
    }

    /// The same in the background. The search counts as running by the time that this returns.
    Search start(const Game& game, std::optional<std::chrono::milliseconds> time = std::nullopt) {
        const chess_search result = chess_player_start(raw(), detail::encode(game), limit(time));
        if (result == CHESS_ERROR_OUT_OF_MEMORY || result == CHESS_ERROR_UNSUPPORTED) {
            throw std::system_error(std::make_error_code(std::errc::resource_unavailable_try_again),
                                    "A search cannot get its thread");
        }
        return detail::answer<Search>(result);
    }

    /// As choose(), but it starts no thread, so this one must have 1 MiB of stack to spare.
    [[nodiscard]] Move choose_inline(const Game& game,
                                     std::optional<std::chrono::milliseconds> time = std::nullopt) {
        return detail::answer<Move>(chess_player_choose(raw(), detail::encode(game), limit(time)));
    }

    /// Gives the next search, and only that one, a clock of which it spends a fitting share.
    /// `moves_to_go` is the number of moves until more time is given, or 0.
    void set_clock(std::chrono::milliseconds remaining, std::chrono::milliseconds increment = {},
                   int moves_to_go = 0) {
        detail::answer(
            chess_player_set_clock(raw(), count(remaining), count(increment), moves_to_go));
    }

    /// The score of the running search, or else of the last one, if it has one yet.
    std::optional<Score> score() const {
        std::int32_t value = 0;
        const auto kind = detail::answer_unless<ScoreKind>(CHESS_ERROR_NOT_FOUND,
                                                           chess_player_score(raw(), &value));
        if (!kind) return std::nullopt;
        return Score{*kind, value};
    }

#include "player_members.inc"

private:
    static std::int32_t count(std::chrono::milliseconds time) {
        if (time.count() < 0 || time.count() > (std::numeric_limits<std::int32_t>::max)()) {
            throw Error(ErrorCode::bad_argument, "A time must be from 0 to 2^31 - 1 milliseconds.");
        }
        return static_cast<std::int32_t>(time.count());
    }

    /// To the library, 0 is no limit.
    static std::int32_t limit(std::optional<std::chrono::milliseconds> time) {
        return time ? (std::max)(count(*time), std::int32_t{1}) : 0;
    }
};

}  // namespace chess

#endif
