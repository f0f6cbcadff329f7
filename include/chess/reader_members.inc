// Generated from include/chess.h by bindings/generate.py; do not edit it.
// Public members of PgnReader, which includes this in its body.

// ---- Reading many games

/// Chooses a Keep for the games that have not been started yet.
void set_keep(Keep keep) { detail::answer(chess_reader_set_keep(raw(), detail::encode(keep))); }

/// Chooses the encoding of the games that have not been started yet, by a WHATWG label such as
/// "windows-1251". A byte order mark at the start of the input overrides it. An unknown label is
/// ErrorCode::bad_argument.
void set_encoding(std::string_view label) {
    detail::answer(chess_reader_set_encoding(raw(), detail::terminated(label).c_str()));
}

/// Chooses what stands for K, Q, R, B and N in the games that have not been started yet: "KDTLS"
/// for German. Anything but five different capital letters is ErrorCode::bad_argument.
void set_piece_letters(std::string_view letters) {
    detail::answer(chess_reader_set_piece_letters(raw(), detail::terminated(letters).c_str()));
}

/// Chooses whether what would be a warning is an error, for the games that have not been started
/// yet. By default it is not.
void set_strict(bool strict) { detail::answer(chess_reader_set_strict(raw(), strict)); }

/// Chooses whether a game has the ending that its Termination tag names, such as Ending::timeout,
/// for the games that have not been started yet. By default it has Ending::recorded.
void set_named_endings(bool enabled) {
    detail::answer(chess_reader_set_named_endings(raw(), enabled));
}

/// Returns a new game that holds what was read of the bad game that was just reported: its tags,
/// and the moves and annotations before the fault. After anything else it is ErrorCode::not_found.
[[nodiscard]] Game partial_game() const {
    return detail::answer<Game>(chess_reader_partial_game(raw()));
}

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
