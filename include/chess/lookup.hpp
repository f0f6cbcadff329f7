// Looking a position up: opening books, opening names and endgame tables.

#ifndef CHESS_LOOKUP_HPP
#define CHESS_LOOKUP_HPP

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game.hpp"
#include "paths.hpp"

namespace chess {

/// One of a book's moves.
struct BookMove {
    Move move;   ///< It is legal.
    int weight;  ///< A heavier move is chosen more often.
};

/// An opening book in the Polyglot format, held in memory. Threads may share it.
class Book : public detail::Owner<Book, chess_book_free> {
public:
    /// An empty book, to add games to.
    Book() : Owner(detail::answer<Handle<Book>>(chess_book_create())) {}

    /// Takes over a handle from the C API, and frees it in the end.
    explicit Book(Handle<Book> owned) noexcept : Owner(owned) {}

    /// The book in a file.
    [[nodiscard]] static Book open(const std::filesystem::path& path) {
        return detail::open<Book>(chess_book_open, path);
    }

    /// The legal moves that it has for a game's position, heaviest first.
    std::vector<BookMove> moves(const Game& game) const {
        return detail::read_pairs<BookMove, Move, int>(chess_book_moves, raw(),
                                                       detail::encode(game));
    }

#include "book_members.inc"
};

/// The names of openings, by position. Threads may share it.
class Openings : public detail::Owner<Openings, chess_openings_free> {
public:
    /// One with no names yet.
    Openings() : Owner(detail::answer<Handle<Openings>>(chess_openings_create())) {}

    /// Takes over a handle from the C API, and frees it in the end.
    explicit Openings(Handle<Openings> owned) noexcept : Owner(owned) {}

    /// One with the names that add_file() reads.
    [[nodiscard]] static Openings open(const std::filesystem::path& path) {
        Openings openings;
        openings.add_file(path);
        return openings;
    }

    /// Adds the list in a file of TSV or PGN, or in a folder's a.tsv to e.tsv. A position keeps its
    /// first name. A list with a fault adds nothing, and throws where and why.
    void add_file(const std::filesystem::path& path) {
        const std::string name = detail::path_text(path);
        check(chess_openings_add_file(raw(), name.c_str()), name + ": ");
    }

    /// The same, from a file's bytes.
    void add_bytes(const std::vector<std::uint8_t>& bytes) {
        check(chess_openings_add_bytes(raw(), bytes.data(), detail::length(bytes.size())), "");
    }

#include "openings_members.inc"

private:
    void check(std::int32_t result, const std::string& place) const {
        if (result >= 0) return;
        const std::string reason = detail::particulars(chess_openings_error, raw());
        throw Error(static_cast<ErrorCode>(result), reason.empty() ? reason : place + reason);
    }
};

/// Syzygy endgame tables, which threads may probe at once. A position that has a castling right or
/// needs a missing table throws ErrorCode::not_found, and a damaged table ErrorCode::corrupt.
class Tablebase : public detail::Owner<Tablebase, chess_tablebase_free> {
public:
    /// One with no tables yet.
    Tablebase() : Owner(detail::answer<Handle<Tablebase>>(chess_tablebase_create())) {}

    /// Takes over a handle from the C API, and frees it in the end.
    explicit Tablebase(Handle<Tablebase> owned) noexcept : Owner(owned) {}

    /// One with the .rtbw and .rtbz tables in a folder.
    [[nodiscard]] static Tablebase open(const std::filesystem::path& folder) {
        return detail::open<Tablebase>(chess_tablebase_open, folder);
    }

#include "tablebase_members.inc"
};

}  // namespace chess

#endif
