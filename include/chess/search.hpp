// A search in the background.

#ifndef CHESS_SEARCH_HPP
#define CHESS_SEARCH_HPP

#include <algorithm>
#include <chrono>
#include <cstdint>

#include "game.hpp"

namespace chess {

/// A search on a thread of the library's, from Player::start. It never touches a later search, and
/// threads may share it. Destroying it, or assigning to it, stops it and waits for its end. Once
/// moved from, it throws ErrorCode::bad_handle.
class [[nodiscard]] Search : public detail::Owner<Search, chess_search_free> {
public:
    /// Takes over a handle from the C API, and frees it in the end.
    explicit Search(Handle<Search> owned) noexcept : Owner(owned) {}

    /// Has it ended?
    bool done() const { return wait_for({}); }

    /// Waits for its end, but no longer than a time. Has it ended?
    bool wait_for(std::chrono::milliseconds time) const {
        const auto count = std::clamp<std::int64_t>(time.count(), 0, INT32_MAX);
        return detail::answer<bool>(chess_search_wait(raw(), static_cast<std::int32_t>(count)));
    }

#include "search_members.inc"
};

}  // namespace chess

#endif
