// Generated from include/chess.h by bindings/generate.py; do not edit it.
// Public members of Tablebase, which includes this in its body.

// ---- Endgame tables

/// Adds the tables in a folder.
void add_folder(const std::filesystem::path& folder) {
    detail::answer(chess_tablebase_add_folder(raw(), detail::path_text(folder).c_str()));
}

/// Adds a copy of one table, whose file has a name such as "KRvK.rtbw".
void add_bytes(std::string_view name, const std::vector<std::uint8_t>& bytes) {
    const auto returned = chess_tablebase_add_bytes(raw(), detail::terminated(name).c_str(),
                                                    bytes.data(), detail::length(bytes.size()));
    detail::answer(returned);
}

/// Returns the most pieces that one of its tables has, kings included.
int max_pieces() const { return detail::answer<int>(chess_tablebase_max_pieces(raw())); }

/// Returns the result for the side to move, if the half-move clock were 0. It is 2 for a win, 0 for
/// a draw and -2 for a loss, and 1 or -1 where the fifty-move rule turns those into a draw.
int wdl(const Game& game) const {
    return detail::read<int>(chess_tablebase_wdl, raw(), detail::encode(game));
}

/// Returns the plies to a capture, a pawn's move or mate, with the sign of the result. It is past
/// 100 where the fifty-move rule draws, and may be one less than the truth.
int dtz(const Game& game) const {
    return detail::read<int>(chess_tablebase_dtz, raw(), detail::encode(game));
}

/// Returns the move that keeps the best result, given the game's half-move clock and repetitions.
/// The winner hurries to reset that clock, and the loser puts it off.
Move best_move(const Game& game) const {
    return detail::answer<Move>(chess_tablebase_best_move(raw(), detail::encode(game)));
}
