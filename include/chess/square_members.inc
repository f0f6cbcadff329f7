// Generated from include/chess.h by bindings/generate.py; do not edit it.
// Public members of Square, which includes this in its body.

// ---- Geometry

/// Returns a square's row: 0 for rank 1.
int row() const { return detail::answer<int>(chess_square_row(raw())); }

/// Returns a square's column: 0 for the a-file.
int col() const { return detail::answer<int>(chess_square_col(raw())); }

/// Returns a square's name, such as "e4".
std::string name() const { return detail::read<std::string>(chess_square_name, raw()); }

/// Is a square light, as h1 is?
bool is_light() const { return detail::answer<bool>(chess_square_is_light(raw())); }
