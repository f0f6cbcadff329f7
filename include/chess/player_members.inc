// Generated from include/chess.h by bindings/generate.py; do not edit it.
// Public members of Player, which includes this in its body.

// ---- The computer player

/// Returns a player of a rating from 600 to 2800. The scale is that of Stockfish 15.1's UCI_Elo,
/// and not FIDE's or a website's. It counts nodes and not time, so it is as strong on any machine
/// that is given the time to finish.
[[nodiscard]] static Player rated(int rating) {
    return detail::answer<Player>(chess_player_create_rated(rating));
}

/// Returns the player's level. That of a rated player or an outside engine is 0.
int level() const { return detail::answer<int>(chess_player_level(raw())); }

/// Returns the rating that the player was made with, or std::nullopt.
std::optional<int> rating() const {
    return detail::answer_unless<int>(CHESS_ERROR_NOT_FOUND, chess_player_rating(raw()));
}

/// Returns the name that an outside engine gives itself, or else the library's name and version.
std::string name() const { return detail::read<std::string>(chess_player_name, raw()); }

/// Makes a running search return its best move so far. Was there one?
bool stop() { return detail::answer<bool>(chess_player_stop(raw())); }

/// Limits later searches to a depth in plies, besides the level's own limit. 0 takes it away.
void set_max_depth(int plies) { detail::answer(chess_player_set_max_depth(raw(), plies)); }

/// Limits later searches to a number of nodes, besides the level's own limit. 0 takes it away.
void set_max_nodes(std::int64_t nodes) { detail::answer(chess_player_set_max_nodes(raw(), nodes)); }

/// Replaces the transposition table with an empty one of 1 to 32,768 MiB. It starts at 16 MiB on
/// level 10, and far less below. During a search this is ErrorCode::busy.
void set_table_size(int mebibytes) {
    detail::answer(chess_player_set_table_size(raw(), mebibytes));
}

/// Lets later searches use 1 to 256 threads. It is 1 at first. A level below 10, a rated player,
/// and a search that has both a seed and a node limit keep to one. Where there are no threads, more
/// is ErrorCode::unsupported. During a search this is ErrorCode::busy.
void set_threads(int count) { detail::answer(chess_player_set_threads(raw(), count)); }

/// Gives later searches a book as it is now, whose moves they play at once and without a score. A
/// review and a search for several lines do not use it. An empty book takes it away.
void set_book(const Book& book);

/// Gives later searches the tables that a tablebase has now. A win that they give scores 20,000
/// centipawns until its mate is in sight. An empty tablebase takes them away. An outside engine has
/// its own option, so for one this is ErrorCode::unsupported.
void set_tablebase(const Tablebase& tables);

/// Forgets earlier searches, as for a new game. During a search this is ErrorCode::busy.
void clear() { detail::answer(chess_player_clear(raw())); }

/// Forgets earlier searches and fixes the player's chance, which otherwise differs for each player.
/// With a node limit too, and no time limit, its choice then depends on nothing but the game and
/// the settings, on any platform. During a search this is ErrorCode::busy.
void set_seed(std::int64_t seed) { detail::answer(chess_player_set_seed(raw(), seed)); }

/// Returns the depth in plies that the running search, or else the last one, has completed.
int depth() const { return detail::answer<int>(chess_player_depth(raw())); }

/// Returns the number of positions that it has visited.
std::int64_t nodes() const { return detail::answer<std::int64_t>(chess_player_nodes(raw())); }

/// Returns its best move and the play that it expects to follow.
std::vector<Move> best_line() const {
    return detail::read<std::vector<Move>>(chess_player_best_line, raw());
}

// ---- Analysis

/// Makes later searches find the best lines for 1 to 512 first moves, or for as many as are legal.
/// An outside engine without the option MultiPV gives ErrorCode::unsupported for more than one.
void set_lines(int count) { detail::answer(chess_player_set_lines(raw(), count)); }

/// Lets the next search, and only that one, choose among these moves. That search fails if one of
/// them is illegal. An empty list allows every move.
void set_candidates(const std::vector<Move>& moves) {
    const auto returned = chess_player_set_candidates(raw(), detail::encode_all(moves).data(),
                                                      detail::length(moves.size()));
    detail::answer(returned);
}

/// Returns a line's moves.
std::vector<Move> line(int index) const {
    return detail::read<std::vector<Move>>(chess_player_line, raw(), index);
}

// ---- Reviewing a game

/// Returns how much of the running review, or else the last one, is done, in thousandths.
int review_progress() const { return detail::answer<int>(chess_player_review_progress(raw())); }

// ---- Outside engines

/// Sets an engine's option, whose name may be in any case, and waits until the engine is ready. An
/// unknown name is ErrorCode::not_found. A value that the option does not take, or that has a
/// control character, is ErrorCode::bad_argument. So is any value for UCI_Chess960 or UCI_Variant,
/// which follow the game.
void set_option(std::string_view name, std::string_view value) {
    const auto returned = chess_player_set_option(raw(), detail::terminated(name).c_str(),
                                                  detail::terminated(value).c_str());
    detail::answer(returned);
}
