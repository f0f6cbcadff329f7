// Generated from include/chess.h by bindings/generate.py; do not edit it.
// Public members of Player, which includes this in its body.

// ---- The computer player

/// Returns the player's level.
int level() const { return detail::answer<int>(chess_player_level(raw())); }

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
