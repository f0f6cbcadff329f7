// A position as a value.

#ifndef CHESS_POSITION_HPP
#define CHESS_POSITION_HPP

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

#include "abi.hpp"

namespace chess {

/// What Game::position() gives: a key for sets and maps, which needs no heap. Two are equal just
/// when their rules, pieces, turn, castling rights and legal en passant captures are.
class Position {
public:
    /// The position whose bytes() these are. Any other bytes throw.
    [[nodiscard]] static Position from_bytes(const std::vector<std::uint8_t>& bytes) {
        const chess_game game =
            chess_game_create_from_position(bytes.data(), detail::length(bytes.size()));
        chess_game_free(detail::answer<chess_game>(game));
        return Position(bytes);
    }

    /// Its bytes for storing, which are the same on every platform and in every later version.
    std::vector<std::uint8_t> bytes() const { return {data(), data() + size()}; }

    /// The same bytes in place.
    const std::uint8_t* data() const noexcept { return bytes_.data(); }
    std::size_t size() const noexcept { return size_; }

    friend bool operator==(const Position& a, const Position& b) { return a.key() == b.key(); }
    friend bool operator!=(const Position& a, const Position& b) { return a.key() != b.key(); }
    friend bool operator<(const Position& a, const Position& b) { return a.key() < b.key(); }
    friend bool operator<=(const Position& a, const Position& b) { return a.key() <= b.key(); }
    friend bool operator>(const Position& a, const Position& b) { return a.key() > b.key(); }
    friend bool operator>=(const Position& a, const Position& b) { return a.key() >= b.key(); }

private:
    friend struct detail::Decoder<Position>;
    friend struct std::hash<Position>;

    explicit Position(const std::vector<std::uint8_t>& bytes) {
        for (std::uint8_t byte : bytes) bytes_.at(size_++) = byte;
    }

    std::string_view key() const noexcept { return {reinterpret_cast<const char*>(data()), size_}; }

    std::array<std::uint8_t, CHESS_MAX_POSITION> bytes_{};
    std::uint8_t size_ = 0;
};

template <>
struct detail::Decoder<Position> {
    using Raw = std::vector<std::uint8_t>;
    static Position decode(const Raw& bytes) { return Position(bytes); }
};

}  // namespace chess

template <>
struct std::hash<chess::Position> {
    std::size_t operator()(const chess::Position& position) const noexcept {
        return std::hash<std::string_view>()(position.key());
    }
};

#endif
