// Generated from include/chess.h by bindings/generate.py; do not edit it.
// Public members of Book, which includes this in its body.

// ---- Opening books

/// Returns the book in a file's bytes.
[[nodiscard]] static Book from_bytes(const std::vector<std::uint8_t>& bytes) {
    const auto returned = chess_book_create_from_bytes(bytes.data(), detail::length(bytes.size()));
    return detail::answer<Book>(returned);
}

/// Returns one of a book's moves, with a chance in proportion to its weight, or std::nullopt. The
/// same seed gives the same move in the same position.
std::optional<Move> choose(const Game& game, std::int64_t seed) const {
    const auto returned = chess_book_choose(raw(), detail::encode(game), seed);
    return detail::answer_unless<Move>(CHESS_ERROR_NOT_FOUND, returned);
}

/// Adds up to `max_plies` of the moves of a game's main line. Each gains a weight of 2 if its side
/// won, none if it lost, and otherwise 1.
void add_game(const Game& game, int max_plies) {
    detail::answer(chess_book_add_game(raw(), detail::encode(game), max_plies));
}

/// Drops each move whose weight is less than `min_weight`.
void prune(int min_weight) { detail::answer(chess_book_prune(raw(), min_weight)); }

/// Returns the bytes of a book's file. Where a weight is past 65,535, its position's are scaled
/// down.
std::vector<std::uint8_t> save() const {
    return detail::read<std::vector<std::uint8_t>>(chess_book_save, raw());
}
