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

// ---- Choosing games by their tags

/// Adds a filter for the games that have not been started yet. A `tag` such as "White|Black" is
/// either of them. A date may be just a year or a month, as in "2024-03", and a game whose own is
/// partly unknown passes only if it must. A name or a value that does not fit is
/// ErrorCode::bad_argument.
void add_filter(std::string_view tag, Comparison comparison,
                const std::vector<std::string>& values) {
    const auto returned = chess_reader_add_filter(raw(), detail::terminated(tag).c_str(),
                                                  detail::encode(comparison),
                                                  detail::c_strings(values).data(),
                                                  detail::length(values.size()));
    detail::answer(returned);
}

// ---- Tables

/// Begins a table that has no columns yet. A reader that has begun to read games is
/// ErrorCode::bad_argument.
void set_rows(Rows rows) { detail::answer(chess_reader_set_rows(raw(), detail::encode(rows))); }

/// Adds one of up to 256 columns, and returns its index. A name that its rows do not have is
/// ErrorCode::bad_argument.
int add_column(std::string_view name) {
    return detail::answer<int>(chess_reader_add_column(raw(), detail::terminated(name).c_str()));
}

/// Chooses how many threads make rows, from 1 to 256. The rows and their order do not depend on it.
/// With 1, the default, the caller's own thread does the work.
void set_threads(int count) { detail::answer(chess_reader_set_threads(raw(), count)); }

/// Returns the number of rows in that batch.
int row_count() const { return detail::answer<int>(chess_reader_row_count(raw())); }

/// Returns a ColumnType for a column, or fails with ErrorCode::not_found.
ColumnType column_type(int column) const {
    return detail::answer<ColumnType>(chess_reader_column_type(raw(), column));
}

/// Returns a column's number in each row of the batch. For a text or a board that is its length,
/// and for a missing value it is 0.
std::vector<std::int64_t> column_numbers(int column) const {
    return detail::read<std::vector<std::int64_t>>(chess_reader_column_numbers, raw(), column);
}

/// Returns the bytes of a column's texts or boards, each row's straight after the last.
std::vector<std::uint8_t> column_bytes(int column) const {
    return detail::read<std::vector<std::uint8_t>>(chess_reader_column_bytes, raw(), column);
}

/// Returns a byte for each row: 1 if the column has a value there, and 0 if that is missing.
std::vector<std::uint8_t> column_presence(int column) const {
    return detail::read<std::vector<std::uint8_t>>(chess_reader_column_presence, raw(), column);
}
