// Generated from include/chess.h by bindings/generate.py; do not edit it.
// Public members of PgnReader, which includes this in its body.

// ---- Reading many games

/// Chooses a Keep for the games that have not been started yet.
void set_keep(Keep keep) { detail::answer(chess_reader_set_keep(raw(), detail::encode(keep))); }

/// Returns a tag of the game that peek() found, or std::nullopt.
std::optional<std::string> tag(std::string_view name) const {
    return detail::read_unless<std::string>(CHESS_ERROR_NOT_FOUND, chess_reader_tag, raw(),
                                            detail::terminated(name).c_str());
}

/// Returns the number of that game's tags.
int tag_count() const { return detail::answer<int>(chess_reader_tag_count(raw())); }

/// Returns the name of one of that game's tags, counting from 0, or std::nullopt.
std::optional<std::string> tag_name(int index) const {
    return detail::read_unless<std::string>(CHESS_ERROR_NOT_FOUND, chess_reader_tag_name, raw(),
                                            index);
}

/// Returns the value of one of that game's tags, counting as tag_name() does.
std::optional<std::string> tag_value(int index) const {
    return detail::read_unless<std::string>(CHESS_ERROR_NOT_FOUND, chess_reader_tag_value, raw(),
                                            index);
}
