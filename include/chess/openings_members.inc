// Generated from include/chess.h by bindings/generate.py; do not edit it.
// Public members of Openings, which includes this in its body.

// ---- Opening names

/// Returns the name of a game's opening, such as "Ruy Lopez: Cozio Defense", or std::nullopt.
std::optional<std::string> name(const Game& game) const {
    return detail::read_unless<std::string>(CHESS_ERROR_NOT_FOUND, chess_openings_name, raw(),
                                            detail::encode(game));
}

/// Returns the ECO code of a game's opening, such as "C60", or std::nullopt.
std::optional<std::string> eco(const Game& game) const {
    return detail::read_unless<std::string>(CHESS_ERROR_NOT_FOUND, chess_openings_eco, raw(),
                                            detail::encode(game));
}

/// Returns the ply at which a game stood in the position that names it, or std::nullopt.
std::optional<int> ply(const Game& game) const {
    const auto returned = chess_openings_ply(raw(), detail::encode(game));
    return detail::answer_unless<int>(CHESS_ERROR_NOT_FOUND, returned);
}
