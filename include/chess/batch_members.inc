// Generated from include/chess.h by bindings/generate.py; do not edit it.
// Public members of Batch, which includes this in its body.

// ---- Training

/// Adds `count` copies of a game as far as its current point, without its tags, clocks or
/// annotations.
void add_game(const Game& game, int count = 1) {
    detail::answer(chess_batch_add_game(raw(), detail::encode(game), count));
}

/// Chooses a DrawPolicy for every game that it has now. Positions from records need
/// DrawPolicy::on_claim, since a game that is drawn has no legal moves.
void set_draw_policy(DrawPolicy policy) {
    detail::answer(chess_batch_set_draw_policy(raw(), detail::encode(policy)));
}

/// Returns the number of its games.
int size() const { return detail::answer<int>(chess_batch_size(raw())); }

/// Returns a copy of one of its games, counting from 0.
[[nodiscard]] Game game(int index) const {
    return detail::answer<Game>(chess_batch_game(raw(), index));
}

/// Takes each game that is over back to where it was when it was added, and counts those.
int restart_finished() { return detail::answer<int>(chess_batch_restart_finished(raw())); }

/// Returns each game's status.
std::vector<Status> statuses() const {
    return detail::read<std::vector<Status>>(chess_batch_statuses, raw());
}

/// Returns each game's side to move, even if it is over.
std::vector<Color> turns() const {
    return detail::read<std::vector<Color>>(chess_batch_turns, raw());
}

/// Returns the first `count` planes of each game in turn, 64 bytes to a plane. There are 30, of
/// which standard chess needs 17.
std::vector<std::uint8_t> planes(int count = standard_planes) const {
    return detail::read<std::vector<std::uint8_t>>(chess_batch_planes, raw(), count);
}

/// Returns each game's mask in turn: a byte for each move's index, which is 1 if the move is legal.
std::vector<std::uint8_t> masks() const {
    return detail::read<std::vector<std::uint8_t>>(chess_batch_masks, raw());
}
