// Generated from include/chess.h by bindings/generate.py; do not edit it.
// Public members of Piece, which includes this in its body.

// ---- Colours, pieces and moves

/// Returns a piece's colour.
Color color() const { return detail::answer<Color>(chess_piece_color(raw())); }

/// Returns a piece's type.
PieceType type() const { return detail::answer<PieceType>(chess_piece_type(raw())); }

/// Returns W or B, then K, Q, R, B, H (the horse, or knight) or P.
std::string_view code() const noexcept { return chess_piece_code(raw()); }
