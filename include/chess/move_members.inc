// Generated from include/chess.h by bindings/generate.py; do not edit it.
// Public members of Move, which includes this in its body.

// ---- Colours, pieces and moves

/// Returns the square that a move leaves.
Square from() const { return detail::answer<Square>(chess_move_from(raw())); }

/// Returns the square that a move goes to.
Square to() const { return detail::answer<Square>(chess_move_to(raw())); }

/// Returns the type that a move promotes to, or that a drop has, if any.
std::optional<PieceType> promotion() const {
    return detail::answer_unless<PieceType>(CHESS_NO_PIECE, chess_move_promotion(raw()));
}

/// Returns a move as UCI text, such as "e2e4", "e7e8q" or "N@f3". The null move is "0000".
std::string uci() const { return detail::read<std::string>(chess_move_uci, raw()); }

/// Returns the move that UCI text such as "e2e4", "e7e8q", "N@f3" or "0000" spells, in either case,
/// or fails with ErrorCode::syntax. It needs no game, so the move need not be legal.
static Move from_uci(std::string_view uci) {
    return detail::answer<Move>(chess_move_from_uci(detail::terminated(uci).c_str()));
}

// ---- Variants

/// Returns the move that drops a type of piece, from PieceType::pawn to PieceType::queen, on a
/// square.
static Move drop(PieceType piece_type, Square square) {
    return detail::answer<Move>(chess_move_pack_drop(detail::encode(piece_type), square.raw()));
}

/// Returns the move from one square to another that promotes to a king, as in antichess.
static Move king_promotion(Square from, Square to) {
    return detail::answer<Move>(chess_move_pack_king_promotion(from.raw(), to.raw()));
}

/// Returns the type of the piece that a move drops, if any.
std::optional<PieceType> dropped() const {
    return detail::answer_unless<PieceType>(CHESS_NO_PIECE, chess_move_dropped(raw()));
}

// ---- Training

/// Returns a move's index for a network, or std::nullopt if it is legal in no position.
std::optional<int> index() const {
    return detail::answer_unless<int>(CHESS_ERROR_NOT_FOUND, chess_move_index(raw()));
}

/// Returns the move that has an index.
static Move from_index(int index) { return detail::answer<Move>(chess_move_from_index(index)); }
