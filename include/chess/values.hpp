// Squares, pieces, moves and lines. Each is comparable, hashable and printable.

#ifndef CHESS_VALUES_HPP
#define CHESS_VALUES_HPP

#include <cstddef>
#include <functional>
#include <optional>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

#include "abi.hpp"
#include "number.hpp"

namespace chess {

// A generated member of any class can name any other.
class Piece;
class Move;
class Position;
class Game;
class PgnReader;
class Player;
class Search;

/// The other side.
inline Color other(Color color) {
    return detail::answer<Color>(chess_color_other(detail::encode(color)));
}

/// A game's main line or one of its variations, which is the same Line in copies and saves.
class Line : public detail::Number<Line, std::int32_t> {
public:
    /// The main line.
    constexpr Line() noexcept : Number(CHESS_MAIN_LINE) {}
};

/// The line of the moves that were played.
inline constexpr Line main_line;

/// The ply after a variation's last move, or the main line's current ply.
inline constexpr int end_of_line = CHESS_END_OF_LINE;

/// A square. Its raw() number runs from 0 for a1 to 63 for h8.
class Square : public detail::Number<Square, std::int32_t> {
public:
    /// The square a1.
    constexpr Square() noexcept = default;

    /// Row 0 is White's back rank and column 0 the a-file. Throws if either is off the board.
    explicit Square(int row, int col) : Number(detail::answer(chess_square_at(row, col))) {}

    /// The square with a name such as "e4". Throws if there is none.
    explicit Square(std::string_view name)
        : Number(detail::answer(chess_square_parse(detail::terminated(name).c_str()))) {}

    /// The square with a name such as "e4" or "E4", if there is one.
    static std::optional<Square> parse(std::string_view name) {
        if (detail::has_nul(name)) return std::nullopt;
        const std::int32_t result = chess_square_parse(std::string(name).c_str());
        return detail::answer_unless<Square>(CHESS_ERROR_SYNTAX, result);
    }

#include "square_members.inc"
};

/// A piece of one colour. An empty square is a std::optional<Piece> with no value.
class Piece : public detail::Number<Piece, std::int32_t> {
public:
    /// The piece of a colour and a type.
    Piece(Color color, PieceType type)
        : Number(detail::answer(chess_piece_pack(detail::encode(color), detail::encode(type)))) {}

    /// The piece with a code such as "WK", if there is one. N and lower case are read too.
    static std::optional<Piece> parse(std::string_view code) {
        if (detail::has_nul(code)) return std::nullopt;
        const std::int32_t result = chess_piece_parse(std::string(code).c_str());
        if (result == CHESS_NO_PIECE) return std::nullopt;
        return detail::answer_unless<Piece>(CHESS_ERROR_SYNTAX, result);
    }

#include "piece_members.inc"

private:
    friend class detail::Number<Piece, std::int32_t>;
    constexpr Piece() noexcept = default;
};

/// A move, legal or not. Castling is e1g1, or in Chess960 the king onto its rook.
class Move : public detail::Number<Move, std::int32_t> {
public:
    /// The null move of a game record, which cannot be played.
    constexpr Move() noexcept = default;

    /// The move between two squares. Throws if `promotion` is a pawn or a king.
    Move(Square from, Square to, std::optional<PieceType> promotion = std::nullopt)
        : Number(detail::answer(
              chess_move_pack(from.raw(), to.raw(), detail::encode(promotion, CHESS_NO_PIECE)))) {}

    /// Is it the null move? That has no squares, and gives a1 for both.
    constexpr bool is_null() const noexcept { return raw() == CHESS_NO_MOVE; }

#include "move_members.inc"
};

/// Prints a square's name.
inline std::ostream& operator<<(std::ostream& out, Square square) { return out << square.name(); }

/// Prints a piece's code.
inline std::ostream& operator<<(std::ostream& out, Piece piece) { return out << piece.code(); }

/// Prints a move's UCI text.
inline std::ostream& operator<<(std::ostream& out, Move move) { return out << move.uci(); }

/// Prints a line's number.
inline std::ostream& operator<<(std::ostream& out, Line line) { return out << line.raw(); }

}  // namespace chess

template <>
struct std::hash<chess::Square> : chess::detail::NumberHash<chess::Square> {};

template <>
struct std::hash<chess::Piece> : chess::detail::NumberHash<chess::Piece> {};

template <>
struct std::hash<chess::Move> : chess::detail::NumberHash<chess::Move> {};

template <>
struct std::hash<chess::Line> : chess::detail::NumberHash<chess::Line> {};

#endif
