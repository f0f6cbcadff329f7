// Generated from include/chess.h by bindings/generate.py; do not edit it.
// Public members of Move, which includes this in its body.

// ---- Colours, pieces and moves

/// Returns the square that a move leaves.
Square from() const { return detail::answer<Square>(chess_move_from(raw())); }

/// Returns the square that a move goes to.
Square to() const { return detail::answer<Square>(chess_move_to(raw())); }

/// Returns the type that a move promotes to, if any.
std::optional<PieceType> promotion() const {
    return detail::answer_unless<PieceType>(CHESS_NO_PIECE, chess_move_promotion(raw()));
}

/// Returns a move as UCI text, such as "e2e4" or "e7e8q". The null move is "0000".
std::string uci() const { return detail::read<std::string>(chess_move_uci, raw()); }

/// Returns the move that UCI text such as "e2e4", "e7e8q" or "0000" spells, in either case, or
/// fails with ErrorCode::syntax. It needs no game, so the move need not be legal.
static Move from_uci(std::string_view uci) {
    return detail::answer<Move>(chess_move_from_uci(detail::terminated(uci).c_str()));
}
