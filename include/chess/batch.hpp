// Many games at once, for training a network.

#ifndef CHESS_BATCH_HPP
#define CHESS_BATCH_HPP

#include <cstdint>
#include <string>
#include <vector>

#include "game.hpp"

namespace chess {

/// Every move's index is below this, and a mask has this many bytes.
inline constexpr int move_index_count = CHESS_MOVE_INDEX_COUNT;

/// The planes that hold all of a position without pockets or counts of checks.
inline constexpr int standard_planes = CHESS_STANDARD_PLANES;

/// The planes that hold all of any position.
inline constexpr int max_planes = CHESS_MAX_PLANES;

/// Many games that are stepped together, and shown to a network together. chess.h lists the planes.
class Batch : public detail::Owner<Batch, chess_batch_free> {
public:
    /// One with no games yet.
    Batch() : Owner(detail::answer<Handle<Batch>>(chess_batch_create())) {}

    /// Takes over a handle from the C API, and frees it in the end.
    explicit Batch(Handle<Batch> owned) noexcept : Owner(owned) {}

    /// Adds a game for each FEN. If one is refused it adds none, and throws which and why.
    void add_fens(const std::vector<std::string>& fens, Rules rules = Rules::standard) {
        const auto texts = detail::c_strings(fens);
        std::int32_t at = -1;
        const std::int32_t result = chess_batch_add_fens(raw(), detail::encode(rules), texts.data(),
                                                         detail::length(texts.size()), &at);
        if (at >= 0) {
            const char* fen = texts[static_cast<std::size_t>(at)];
            refuse(result, "FEN", at,
                   detail::particulars(chess_explain_fen, detail::encode(rules), fen));
        }
        detail::answer(result);
    }

    /// Plays a move in every game, given by its index, and passes over a game that is over or whose
    /// index is -1. If one is refused it plays none, and throws which and why.
    void step(const std::vector<std::int32_t>& indices) {
        std::int32_t at = -1;
        const std::int32_t result =
            chess_batch_step(raw(), indices.data(), detail::length(indices.size()), &at);
        if (at >= 0) refuse(result, "Game", at, chess_error_message(result));
        detail::answer(result);
    }

#include "batch_members.inc"

private:
    static void refuse(std::int32_t code, const char* noun, int at, const std::string& why) {
        throw Error(static_cast<ErrorCode>(code), noun + (' ' + std::to_string(at)) + ": " + why);
    }
};

}  // namespace chess

#endif
