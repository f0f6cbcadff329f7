// The computer player.

#ifndef CHESS_PLAYER_HPP
#define CHESS_PLAYER_HPP

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <filesystem>
#include <limits>
#include <optional>
#include <string>
#include <system_error>
#include <vector>

#include "analysis.hpp"
#include "engine_option.hpp"
#include "game.hpp"
#include "lookup.hpp"
#include "search.hpp"

namespace chess {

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
    /// The lowest rating that rated() takes.
    static constexpr int min_rating = CHESS_MIN_RATING;
    /// The highest rating that rated() takes.
    static constexpr int max_rating = CHESS_MAX_RATING;

    /// A player of a level.
    explicit Player(int level)
        : Owner(detail::answer<Handle<Player>>(chess_player_create(level))) {}

    /// Takes over a handle from the C API, and frees it in the end.
    explicit Player(Handle<Player> owned) noexcept : Owner(owned) {}

    /// Starts an outside engine, without a shell. Destroying the player ends its process.
    [[nodiscard]] static Player open_uci(const std::filesystem::path& path,
                                         const std::vector<std::string>& arguments = {}) {
        const auto texts = detail::c_strings(arguments);
        return detail::open<Player>(chess_player_open_uci_with_arguments, path, texts.data(),
                                    detail::length(texts.size()));
    }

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

    /// The lines of the running search, or else of the last one, from the best.
    std::vector<AnalysisLine> lines() const { return detail::analysis_lines(raw()); }

    /// Annotates a game's main line, with a time for each position, and counts the moves that were
    /// done. This thread must have 1 MiB of stack to spare. Others may call review_progress() and stop().
    int review(Game& game, std::optional<std::chrono::milliseconds> time = std::nullopt) {
        return detail::answer<int>(chess_player_review(raw(), detail::encode(game), limit(time)));
    }

    /// The same for the moves that are played from the ply `start` to before the ply `end`.
    int review_range(Game& game, int start, int end,
                     std::optional<std::chrono::milliseconds> time = std::nullopt) {
        return detail::answer<int>(
            chess_player_review_range(raw(), detail::encode(game), start, end, limit(time)));
    }

    /// An outside engine's options. The library's own player has none.
    std::vector<EngineOption> options() const {
        std::vector<EngineOption> all;
        const int length = detail::answer<int>(chess_player_option_count(raw()));
        for (int at = 0; at < length; at++) all.push_back(detail::engine_option(raw(), at));
        return all;
    }

    /// Sets how long an outside engine may be late with an answer. It is 5 seconds at first.
    void set_timeout(std::chrono::milliseconds time) {
        detail::answer(chess_player_set_timeout(raw(), count(time)));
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
