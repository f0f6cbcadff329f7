// Generated from include/chess.h by bindings/generate.py; do not edit it.
// Public members of Search, which includes this in its body.

// ---- A search in the background

/// Makes a search end with its best move so far, and does not wait. Was it still running?
bool stop() { return detail::answer<bool>(chess_search_stop(raw())); }

/// Waits for a search to end, and returns its move. If its player was freed first, that is
/// ErrorCode::bad_handle.
Move result() const { return detail::answer<Move>(chess_search_result(raw())); }
