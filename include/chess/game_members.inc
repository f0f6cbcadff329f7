// Generated from include/chess.h by bindings/generate.py; do not edit it.
// Public members of Game, which includes this in its body.

// ---- Playing a game

/// Returns a Status. It never waits for another call.
Status status() const { return detail::answer<Status>(chess_game_status(raw())); }

/// Returns Color::white or Color::black, or std::nullopt once the game is over. It never waits for
/// another call.
std::optional<Color> turn() const {
    return detail::answer_unless<Color>(CHESS_ERROR_GAME_OVER, chess_game_turn(raw()));
}

// ---- Setting up

/// Starts a Chess960 game from the array with a number from 0 to 959. The classical one is 518.
[[nodiscard]] static Game chess960(int number) {
    return detail::answer<Game>(chess_game_create_chess960(number));
}

/// Starts a game from a position, under its rules, at move 1.
[[nodiscard]] static Game from_position(const Position& position) {
    const auto returned = chess_game_create_from_position(position.data(),
                                                          detail::length(position.size()));
    return detail::answer<Game>(returned);
}

// ---- Moves

/// Plays a move. Returns the captured piece, std::nullopt, or fails with why the move is refused.
MoveResult play(Move move) {
    const auto why = detail::why(raw(), move);
    return detail::with_capture(chess_game_play(raw(), move.raw()), why);
}

/// Returns a legal move as the history would record it, or fails with why it is refused. It plays
/// nothing.
Result<Move> check_move(Move move) const {
    const auto why = detail::why(raw(), move);
    return detail::with_value<Move>(chess_game_check_move(raw(), move.raw()), why);
}

/// Returns a sentence on why a move is refused, such as "The knight on c3 is pinned by the bishop
/// on b4." It is "" for a legal move.
std::string explain(Move move) const {
    return detail::read<std::string>(chess_game_explain, raw(), move.raw());
}

/// Counts a piece's legal moves, or says why it cannot be picked up.
Result<int> check_square(Square square) const {
    const auto why = detail::why(raw(), square);
    return detail::with_value<int>(chess_game_check_square(raw(), square.raw()), why);
}

/// Returns a sentence on why a square's piece cannot be picked up. It is "" if it has a legal move.
std::string explain(Square square) const {
    return detail::read<std::string>(chess_game_explain_square, raw(), square.raw());
}

/// Counts the ways to play `depth` plies, from 0 to 15, on one thread and with no hash table. Draws
/// and declared endings are ignored; a line stops at a captured king or a variant's own ending. It
/// works on a copy, so the game stays usable.
std::int64_t perft(int depth) const {
    return detail::answer<std::int64_t>(chess_game_perft(raw(), depth));
}

// ---- Notation

/// Returns a sentence on why a move's text is refused. It is "" if the text means one legal move.
std::string explain(std::string_view move_text) const {
    if (detail::has_nul(move_text)) return detail::nul_explanation;
    return detail::read<std::string>(chess_game_explain_text, raw(),
                                     detail::terminated(move_text).c_str());
}

/// Returns a legal move in standard algebraic notation, such as "Nf3", or fails with why it is
/// refused.
std::string san(Move move) const {
    const auto why = detail::why(raw(), move);
    const auto explained_call = detail::explained(chess_game_san, why);
    return detail::read<std::string>(explained_call, raw(), move.raw());
}

/// Returns a legal move in long algebraic notation, such as "Ng1-f3", or fails with why it is
/// refused.
std::string long_algebraic(Move move) const {
    const auto why = detail::why(raw(), move);
    const auto explained_call = detail::explained(chess_game_long_algebraic, why);
    return detail::read<std::string>(explained_call, raw(), move.raw());
}

/// Returns the position as FEN, which is X-FEN in Chess960. The en passant square is given only
/// when the capture is legal.
std::string fen() const { return detail::read<std::string>(chess_game_fen, raw()); }

// ---- History

/// Returns the current ply: the number of moves that lead to it.
int ply() const { return detail::answer<int>(chess_game_ply(raw())); }

/// Returns the ply that redoing every move leads to.
int last_ply() const { return detail::answer<int>(chess_game_last_ply(raw())); }

/// Returns the moves that lead to the current point.
std::vector<Move> history() const {
    return detail::read<std::vector<Move>>(chess_game_history, raw());
}

/// Returns those moves in SAN, with a space between each two.
std::string history_san() const { return detail::read<std::string>(chess_game_history_san, raw()); }

/// Returns the SAN of the move that was played at an earlier ply, or std::nullopt.
std::optional<std::string> san_at(int ply) const {
    return detail::read_unless<std::string>(CHESS_ERROR_NOT_FOUND, chess_game_san_at, raw(), ply);
}

/// Returns the pieces of one colour that have been captured or have exploded, in the order in which
/// they fell. In crazyhouse a piece may fall any number of times.
std::vector<Piece> captured(Color color) const {
    return detail::read<std::vector<Piece>>(chess_game_captured, raw(), detail::encode(color));
}

/// Takes back the last move and returns it, or std::nullopt if there is none.
std::optional<Move> undo() {
    return detail::answer_unless<Move>(CHESS_ERROR_NOT_FOUND, chess_game_undo(raw()));
}

/// Plays again the move that was last taken back and returns it, or std::nullopt if there is none.
std::optional<Move> redo() {
    return detail::answer_unless<Move>(CHESS_ERROR_NOT_FOUND, chess_game_redo(raw()));
}

/// Undoes or redoes moves until the game is at a ply. One past the last is ErrorCode::not_found.
Result<> go_to(int ply) { return detail::verdict(chess_game_go_to(raw(), ply)); }

/// Returns a clone that has gone to a ply. The later moves can be redone in it.
[[nodiscard]] Game clone_at(int ply) const {
    return detail::answer<Game>(chess_game_clone_at(raw(), ply));
}

// ---- What a move does

/// Would a legal move capture, en passant included? Any other move gives why it is refused.
bool is_capture(Move move) const {
    const auto why = detail::why(raw(), move);
    const auto explained_call = detail::explained(chess_game_is_capture, why);
    return detail::answer<bool>(explained_call(raw(), move.raw()));
}

/// Would a legal move capture en passant? Any other move gives why it is refused.
bool is_en_passant(Move move) const {
    const auto why = detail::why(raw(), move);
    const auto explained_call = detail::explained(chess_game_is_en_passant, why);
    return detail::answer<bool>(explained_call(raw(), move.raw()));
}

/// Would a legal move castle? Any other move gives why it is refused.
bool is_castling(Move move) const {
    const auto why = detail::why(raw(), move);
    const auto explained_call = detail::explained(chess_game_is_castling, why);
    return detail::answer<bool>(explained_call(raw(), move.raw()));
}

/// Would a legal move give check, mate included? Any other move gives why it is refused.
bool gives_check(Move move) const {
    const auto why = detail::why(raw(), move);
    const auto explained_call = detail::explained(chess_game_gives_check, why);
    return detail::answer<bool>(explained_call(raw(), move.raw()));
}

// ---- The board

/// Returns the piece on a square, or std::nullopt.
std::optional<Piece> piece_at(Square square) const {
    return detail::answer_unless<Piece>(CHESS_NO_PIECE, chess_game_piece_at(raw(), square.raw()));
}

/// Returns the colour of the piece on a square, or std::nullopt.
std::optional<Color> color_at(Square square) const {
    const auto returned = chess_game_color_at(raw(), square.raw());
    return detail::answer_unless<Color>(CHESS_ERROR_EMPTY_SQUARE, returned);
}

/// Returns the squares of a side's pieces of one type, as bits: a1 is the lowest, and h8 the
/// highest.
std::uint64_t bitboard(Color color, PieceType piece_type) const {
    return detail::read<std::uint64_t>(chess_game_bitboard, raw(), detail::encode(color),
                                       detail::encode(piece_type));
}

/// Returns the square of a side's king, or std::nullopt unless it has exactly one.
std::optional<Square> king_square(Color color) const {
    const auto returned = chess_game_king_square(raw(), detail::encode(color));
    return detail::answer_unless<Square>(CHESS_ERROR_NOT_FOUND, returned);
}

/// Does a side have the right to castle on a wing? Castling need not be legal now.
bool has_castling_right(Color color, Wing wing) const {
    const auto returned = chess_game_has_castling_right(raw(), detail::encode(color),
                                                        detail::encode(wing));
    return detail::answer<bool>(returned);
}

/// Returns the square of the rook with which a side has the right to castle on a wing, or
/// std::nullopt if it has no such right.
std::optional<Square> castling_rook(Color color, Wing wing) const {
    const auto returned = chess_game_castling_rook(raw(), detail::encode(color),
                                                   detail::encode(wing));
    return detail::answer_unless<Square>(CHESS_ERROR_NOT_FOUND, returned);
}

/// Returns the square to which a pawn can legally capture en passant, or std::nullopt.
std::optional<Square> en_passant_square() const {
    const auto returned = chess_game_en_passant_square(raw());
    return detail::answer_unless<Square>(CHESS_ERROR_NOT_FOUND, returned);
}

/// Returns the board as nine lines, with `color` at the bottom, in a DiagramStyle. Two more give
/// any pockets or counts of checks.
std::string diagram(Color color = Color::white, DiagramStyle style = DiagramStyle::ascii) const {
    return detail::read<std::string>(chess_game_diagram, raw(), detail::encode(color),
                                     detail::encode(style));
}

/// Is the side to move in check? There is no check in antichess, or under king-capture rules.
bool is_check() const { return detail::answer<bool>(chess_game_is_check(raw())); }

/// Returns the squares of the pieces that give check.
std::vector<Square> checkers() const {
    return detail::read<std::vector<Square>>(chess_game_checkers, raw());
}

/// Returns the squares of a side's pieces that attack or guard a square, pinned or not.
std::vector<Square> attackers(Square square, Color color) const {
    return detail::read<std::vector<Square>>(chess_game_attackers, raw(), square.raw(),
                                             detail::encode(color));
}

/// Returns the squares that the piece on a square could step to or capture on, with no regard to
/// the turn, check, castling or en passant. Fails with ErrorCode::empty_square if there is no
/// piece. For what can be played now, use legal_moves_from().
std::vector<Square> targets(Square square) const {
    return detail::read<std::vector<Square>>(chess_game_targets, raw(), square.raw());
}

/// Returns the same for a piece that is imagined on a square, in place of whatever stands there.
std::vector<Square> targets_of(Piece piece, Square square) const {
    return detail::read<std::vector<Square>>(chess_game_targets_of, raw(), piece.raw(),
                                             square.raw());
}

/// Does a piece stand strictly between two squares? None does if they share no line.
bool is_path_blocked(Square from, Square to) const {
    return detail::answer<bool>(chess_game_is_path_blocked(raw(), from.raw(), to.raw()));
}

/// Returns the position's key in the Polyglot opening book format. As that format says, an en
/// passant square counts when a pawn attacks it, even if the capture is not legal. Pockets,
/// promoted pieces and checks that have been given change the key.
std::uint64_t hash() const { return detail::read<std::uint64_t>(chess_game_hash, raw()); }

/// Returns the position as a value, for sets, maps and storing.
Position position() const { return detail::read<Position>(chess_game_position, raw()); }

// ---- Variants

/// Counts the pieces of a type in a side's pocket. Under rules without drops there are none.
int pocket(Color color, PieceType piece_type) const {
    const auto returned = chess_game_pocket(raw(), detail::encode(color),
                                            detail::encode(piece_type));
    return detail::answer<int>(returned);
}

/// Does a square hold a piece that would go to a pocket as a pawn, since it was one?
bool is_promoted(Square square) const {
    return detail::answer<bool>(chess_game_is_promoted(raw(), square.raw()));
}

/// Returns the legal drops of a type of piece. legal_moves() has them too.
std::vector<Move> legal_drops(PieceType piece_type) const {
    return detail::read<std::vector<Move>>(chess_game_legal_drops, raw(),
                                           detail::encode(piece_type));
}

/// Returns the piece that a legal move would put in the mover's pocket, or std::nullopt. Any other
/// move gives why it is refused.
std::optional<Piece> pocketed(Move move) const {
    const auto why = detail::why(raw(), move);
    const auto explained_call = detail::explained(chess_game_pocketed, why);
    return detail::answer_unless<Piece>(CHESS_NO_PIECE, explained_call(raw(), move.raw()));
}

/// Returns the piece that the move at an earlier ply put in the mover's pocket, or std::nullopt. A
/// ply without a move is ErrorCode::not_found.
std::optional<Piece> pocketed_at(int ply) const {
    return detail::answer_unless<Piece>(CHESS_NO_PIECE, chess_game_pocketed_at(raw(), ply));
}

/// Returns how many more checks a side must give to win, or std::nullopt under rules that do not
/// count them.
std::optional<int> remaining_checks(Color color) const {
    const auto returned = chess_game_remaining_checks(raw(), detail::encode(color));
    return detail::answer_unless<int>(CHESS_ERROR_NOT_FOUND, returned);
}

// ---- A game's settings and counters

/// Returns the game's Rules.
Rules rules() const { return detail::answer<Rules>(chess_game_rules(raw())); }

/// Returns the FEN of the position at ply 0.
std::string start_fen() const { return detail::read<std::string>(chess_game_start_fen, raw()); }

/// Returns the side to move, even when the game is over.
Color side_to_move() const { return detail::answer<Color>(chess_game_side_to_move(raw())); }

/// Returns the number of the move to come, as in FEN: it starts at 1, and rises after Black moves.
int move_number() const { return detail::answer<int>(chess_game_move_number(raw())); }

/// Returns the number of plies since the last capture or pawn move.
int halfmove_clock() const { return detail::answer<int>(chess_game_halfmove_clock(raw())); }

// ---- Endings

/// Returns why the game is over, as an Ending. Their numbers are no ranking. Of those that apply it
/// is the first of: an adjudication; a variant's own, checkmate, a captured king, stalemate; an
/// abort; insufficient material, a dead position, fivefold repetition, 75 moves; threefold
/// repetition, 50 moves; and then any other declared ending.
Ending ending() const { return detail::answer<Ending>(chess_game_ending(raw())); }

/// Returns how many times the present position has stood, at least 1. Positions are the same when
/// the pieces, the turn, the castling rights and the legal en passant captures are, and any
/// pockets, promoted marks and counts of checks.
int repetitions() const { return detail::answer<int>(chess_game_repetitions(raw())); }

/// Chooses a DrawPolicy, which may end or reopen the game at once. It has no effect under
/// king-capture rules.
void set_draw_policy(DrawPolicy policy) {
    detail::answer(chess_game_set_draw_policy(raw(), detail::encode(policy)));
}

/// Returns the game's DrawPolicy.
DrawPolicy draw_policy() const { return detail::answer<DrawPolicy>(chess_game_draw_policy(raw())); }

// ---- Resigning, draws and the arbiter

/// Ends the game as a loss for `color`, or as a draw if a short search proves that its opponent
/// cannot win (FIDE 5.1.2).
Result<> resign(Color color) {
    return detail::verdict(chess_game_resign(raw(), detail::encode(color)));
}

/// Reports that `color` has run out of time, for a host that keeps its own clocks. That loses, or
/// draws where a resignation would (FIDE 6.9).
Result<> flag_fall(Color color) {
    return detail::verdict(chess_game_flag_fall(raw(), detail::encode(color)));
}

/// Offers a draw for `color`, at any time. The offer lapses when the opponent moves, and when the
/// current point is moved. If the opponent's offer stands, this accepts it.
Result<> offer_draw(Color color) {
    return detail::verdict(chess_game_offer_draw(raw(), detail::encode(color)));
}

/// Accepts, for `color`, its opponent's offer. Fails with ErrorCode::not_found if there is none,
/// and ErrorCode::too_early before move number 2, since each side must have moved (FIDE 5.2.3).
Result<> accept_draw(Color color) {
    return detail::verdict(chess_game_accept_draw(raw(), detail::encode(color)));
}

/// Declines, for `color`, its opponent's offer. Fails with ErrorCode::not_found if there is none.
Result<> decline_draw(Color color) {
    return detail::verdict(chess_game_decline_draw(raw(), detail::encode(color)));
}

/// Returns the colour whose offer stands, or std::nullopt.
std::optional<Color> draw_offer() const {
    return detail::answer_unless<Color>(CHESS_ERROR_NOT_FOUND, chess_game_draw_offer(raw()));
}

/// Returns the Ending that the side to move can claim: now, for std::nullopt, or with a legal move
/// that it intends to play (FIDE 9.2, 9.3). Under DrawPolicy::on_claim the draws that are otherwise
/// automatic are among them. There are at most 5.
std::vector<Ending> claimable_draws(std::optional<Move> move = std::nullopt) const {
    const auto why = detail::why(raw(), move.value_or(Move()));
    const auto explained_call = detail::explained(chess_game_claimable_draws, why);
    return detail::read<std::vector<Ending>>(explained_call, raw(),
                                             detail::encode(move, CHESS_NO_MOVE));
}

/// Plays the intended move, unless it is std::nullopt, and ends the game with a draw that
/// claimable_draws() lists. A wrong claim is ErrorCode::no_claim and plays nothing.
Result<> claim_draw(Ending ending, std::optional<Move> move = std::nullopt) {
    const auto why = detail::why(raw(), move.value_or(Move()));
    const auto returned = chess_game_claim_draw(raw(), detail::encode(ending),
                                                detail::encode(move, CHESS_NO_MOVE));
    return detail::verdict(returned, why);
}

/// Claims a draw for `color`, whose turn it must be. Is the claim right? A wrong one is an offer of
/// a draw (FIDE 9.1.2.3), and its intended move is played (9.5.3), unless that offer meets the
/// opponent's.
Result<bool> claim_or_offer_draw(Color color, Ending ending,
                                 std::optional<Move> move = std::nullopt) {
    const auto why = detail::why(raw(), move.value_or(Move()));
    const auto returned = chess_game_claim_or_offer_draw(raw(), detail::encode(color),
                                                         detail::encode(ending),
                                                         detail::encode(move, CHESS_NO_MOVE));
    return detail::with_value<bool>(returned, why);
}

/// Ends the game with any finished Status, also over a mate or an earlier result.
void adjudicate(Status status) {
    detail::answer(chess_game_adjudicate(raw(), detail::encode(status)));
}

/// Calls off a game that is in progress. It then has Status::draw with Ending::aborted, and in PGN
/// the result "*".
Result<> abort() { return detail::verdict(chess_game_abort(raw())); }

/// Removes a result that was declared or recorded, and nothing else: a mate stays, and so does an
/// empty clock. A game without such a result is ErrorCode::not_found.
Result<> reopen() { return detail::verdict(chess_game_reopen(raw())); }

// ---- Who can still win

/// Does a side have the pieces to mate, if the other helps? It judges material only, not where the
/// pieces stand. Under king-capture rules the answer is always yes.
bool has_mating_material(Color color) const {
    return detail::answer<bool>(chess_game_has_mating_material(raw(), detail::encode(color)));
}

/// Does any series of legal moves let a side mate (FIDE 5.2.2, 6.9)? The answer is never wrong: it
/// is ErrorCode::limit if the search cannot tell. Under rules other than FIDE's and Chess960 it
/// judges material.
bool can_win(Color color, std::int64_t max_nodes) const {
    return detail::answer<bool>(chess_game_can_win(raw(), detail::encode(color), max_nodes));
}

/// Returns the proof that a side can win: moves that end in its mate, and seldom the fewest.
/// Returns std::nullopt if it cannot. Rules under which can_win() judges material are
/// ErrorCode::unsupported.
std::optional<std::vector<Move>> helpmate(Color color, std::int64_t max_nodes) const {
    return detail::read_unless<std::vector<Move>>(CHESS_ERROR_NOT_FOUND, chess_game_helpmate, raw(),
                                                  detail::encode(color), max_nodes);
}

// ---- Clocks

/// Starts the clock of the side to move, or resumes it after a pause. Until it is first started,
/// moves cost and earn nothing. A clock that is running is left as it is.
void start_clock(std::int64_t now) { detail::answer(chess_game_start_clock(raw(), now)); }

/// Tells the game the time, and returns its status. A flag falls here, as in flag_fall(), when the
/// time of the side to move reaches zero. An earlier time than the last is ignored, and so is any
/// time in a game without clocks.
Status set_time(std::int64_t now) {
    return detail::answer<Status>(chess_game_set_time(raw(), now));
}

/// Does as set_time() does, and then stops a running clock until it is started again.
Status pause_clock(std::int64_t now) {
    return detail::answer<Status>(chess_game_pause_clock(raw(), now));
}

/// Returns a side's milliseconds as of the last set_time(), or std::nullopt. They do not go down
/// during a simple delay.
std::optional<std::int64_t> time_left(Color color) const {
    const auto returned = chess_game_time_left(raw(), detail::encode(color));
    return detail::answer_unless<std::int64_t>(CHESS_ERROR_NO_CLOCK, returned);
}

/// Returns the time at which the flag of the side to move will fall, for the host's timer. Returns
/// std::nullopt unless a clock is running.
std::optional<std::int64_t> deadline() const {
    return detail::read_unless<std::int64_t>(CHESS_ERROR_NOT_FOUND, chess_game_deadline, raw());
}

/// Adds to a side's time, up to 10^15 in all. A negative number takes time away, down to zero.
void add_time(Color color, std::int64_t milliseconds) {
    detail::answer(chess_game_add_time(raw(), detail::encode(color), milliseconds));
}

// ---- A client's requests

/// Plays a move as play() does, but returns ErrorCode::wrong_ply unless the game is at `ply`, so
/// that a stale or repeated request cannot land.
MoveResult play_at(int ply, Move move) {
    const auto why = detail::why(raw(), move);
    return detail::with_capture(chess_game_play_at(raw(), ply, move.raw()), why);
}

/// Plays a move as play() does, but returns ErrorCode::wrong_turn unless it is `color`'s turn.
MoveResult play_as(Color color, Move move) {
    const auto why = detail::why(raw(), move);
    return detail::with_capture(chess_game_play_as(raw(), detail::encode(color), move.raw()), why);
}

/// Plays a move as play_as() does, but returns ErrorCode::wrong_revision unless the game is at
/// `revision`, so that a stale request cannot land even after a take-back.
MoveResult play_at_revision(std::int64_t revision, Color color, Move move) {
    const auto why = detail::why(raw(), move);
    const auto returned = chess_game_play_at_revision(raw(), revision, detail::encode(color),
                                                      move.raw());
    return detail::with_capture(returned, why);
}

/// Starts to count the game's revisions, from 1, unless it does so already.
void track_revisions() { detail::answer(chess_game_track_revisions(raw())); }

/// Returns a number that every change raises, and that clones and saves keep, or std::nullopt if
/// revisions are not counted. The passing of time is no change, but a flag fall is.
std::optional<std::int64_t> revision() const {
    return detail::answer_unless<std::int64_t>(CHESS_ERROR_NOT_FOUND, chess_game_revision(raw()));
}

/// Returns where a client should let the piece on a square be premoved: wherever it could go on an
/// empty board, with a pawn's captures, and each castling that the king has the right to, which in
/// Chess960 is onto its rook. That holds every move that the piece can have after the opponent's.
std::vector<Square> premove_targets(Square square) const {
    return detail::read<std::vector<Square>>(chess_game_premove_targets, raw(), square.raw());
}

// ---- Tags

/// Returns a tag's value, or std::nullopt.
std::optional<std::string> tag(std::string_view name) const {
    return detail::read_unless<std::string>(CHESS_ERROR_NOT_FOUND, chess_game_tag, raw(),
                                            detail::terminated(name).c_str());
}

/// Adds or replaces a tag. A bad name, or a value with a control character or invalid UTF-8, is
/// ErrorCode::bad_argument.
void set_tag(std::string_view name, std::string_view value) {
    const auto returned = chess_game_set_tag(raw(), detail::terminated(name).c_str(),
                                             detail::terminated(value).c_str());
    detail::answer(returned);
}

/// Removes a tag. Was it set?
bool remove_tag(std::string_view name) {
    const auto returned = chess_game_remove_tag(raw(), detail::terminated(name).c_str());
    return detail::answer_unless<int>(CHESS_ERROR_NOT_FOUND, returned).has_value();
}

/// Returns the number of tags.
int tag_count() const { return detail::answer<int>(chess_game_tag_count(raw())); }

/// Returns the name of a tag, counting from 0 in the order in which they were first set, or
/// std::nullopt.
std::optional<std::string> tag_name(int index) const {
    return detail::read_unless<std::string>(CHESS_ERROR_NOT_FOUND, chess_game_tag_name, raw(),
                                            index);
}

/// Returns the value of a tag, counting as tag_name() does.
std::optional<std::string> tag_value(int index) const {
    return detail::read_unless<std::string>(CHESS_ERROR_NOT_FOUND, chess_game_tag_value, raw(),
                                            index);
}

// ---- Annotations

/// Returns the comment at a ply, or "" if there is none. Several in a row are joined by spaces, and
/// so is one that stands before the next move.
std::string comment(int ply, Line line = main_line) const {
    return detail::read<std::string>(chess_game_comment, raw(), line.raw(), ply);
}

/// Replaces the whole comment at a ply, metrics included, with any UTF-8 text. White space around
/// it is dropped, and "" removes it.
void set_comment(int ply, std::string_view text, Line line = main_line) {
    const auto returned = chess_game_set_comment(raw(), line.raw(), ply,
                                                 detail::terminated(text).c_str());
    detail::answer(returned);
}

/// Returns the numeric annotation glyphs at a ply: 1 for "!", 2 for "?", and so on.
std::vector<int> nags(int ply, Line line = main_line) const {
    return detail::read<std::vector<int>>(chess_game_nags, raw(), line.raw(), ply);
}

/// Replaces the NAGs at a ply with numbers from 0 to 255.
void set_nags(int ply, const std::vector<int>& nags, Line line = main_line) {
    const auto returned = chess_game_set_nags(raw(), line.raw(), ply, nags.data(),
                                              detail::length(nags.size()));
    detail::answer(returned);
}

/// Returns the numbers of the variations that replace the move played at a ply. A variation keeps
/// its number until it is removed, also in clones and saves, and no later one gets that number.
std::vector<Line> variations(int ply, Line line = main_line) const {
    return detail::read<std::vector<Line>>(chess_game_variations, raw(), line.raw(), ply);
}

/// Returns a variation's own moves.
std::vector<Move> variation_moves(Line line) const {
    return detail::read<std::vector<Move>>(chess_game_variation_moves, raw(), line.raw());
}

/// Returns the line that a variation leaves.
Line variation_parent(Line line) const {
    return detail::answer<Line>(chess_game_variation_parent(raw(), line.raw()));
}

/// Returns the ply at which a variation leaves its parent: that at which its first move is played.
int variation_ply(Line line) const {
    return detail::answer<int>(chess_game_variation_ply(raw(), line.raw()));
}

/// Adds a variation that replaces the move played at a ply, and returns its number, or fails with
/// why a move is refused. It has at least one move, and may have null moves.
Result<Line> add_variation(int ply, const std::vector<Move>& moves, Line line = main_line) {
    const auto why = detail::why(raw(), moves, ply, line);
    const auto returned = chess_game_add_variation(raw(), line.raw(), ply,
                                                   detail::encode_all(moves).data(),
                                                   detail::length(moves.size()));
    return detail::with_value<Line>(returned, why);
}

/// Adds a move to the end of a variation.
Result<> extend_variation(Line line, Move move) {
    const auto why = detail::why(raw(), move, end_of_line, line);
    return detail::verdict(chess_game_extend_variation(raw(), line.raw(), move.raw()), why);
}

/// Moves a variation among its siblings: -1 is up. Was there room?
bool shift_variation(Line line, int places) {
    const auto returned = chess_game_shift_variation(raw(), line.raw(), places);
    return detail::answer_unless<int>(CHESS_ERROR_NOT_FOUND, returned).has_value();
}

/// Removes a variation, with its annotations and its own variations. If the current point is in it,
/// the game goes back to where it began.
void remove_variation(Line line) { detail::answer(chess_game_remove_variation(raw(), line.raw())); }

/// Returns a new game of the moves that lead to the end of a variation, for its positions and its
/// SAN. It has DrawPolicy::on_claim, and no tags or annotations.
[[nodiscard]] Game follow_variation(Line line) const {
    return detail::answer<Game>(chess_game_follow_variation(raw(), line.raw()));
}

// ---- Inside a comment

/// Returns the comment after the move that leads to a ply, without its commands.
std::string prose(int ply, Line line = main_line) const {
    return detail::read<std::string>(chess_game_prose, raw(), line.raw(), ply);
}

/// Replaces the prose after the move that leads to a ply, and keeps the commands. A text that holds
/// a command is ErrorCode::bad_argument.
void set_prose(int ply, std::string_view text, Line line = main_line) {
    detail::answer(chess_game_set_prose(raw(), line.raw(), ply, detail::terminated(text).c_str()));
}

/// Returns the comment before the move that is played at a ply, without its commands. PGN can tell
/// it from one after the last move only where a variation stands between the two.
std::string prose_before(int ply, Line line = main_line) const {
    return detail::read<std::string>(chess_game_prose_before, raw(), line.raw(), ply);
}

/// Replaces the prose before the move that is played at a ply, as set_prose() does.
void set_prose_before(int ply, std::string_view text, Line line = main_line) {
    const auto returned = chess_game_set_prose_before(raw(), line.raw(), ply,
                                                      detail::terminated(text).c_str());
    detail::answer(returned);
}

/// Returns the operand of the first command with a name, such as "clk", in the comment at a ply, or
/// std::nullopt.
std::optional<std::string> command(int ply, std::string_view name, Line line = main_line) const {
    return detail::read_unless<std::string>(CHESS_ERROR_NOT_FOUND, chess_game_command, raw(),
                                            line.raw(), ply, detail::terminated(name).c_str());
}

/// Puts a command into the comment at a ply, in place of any with its name. A name is ASCII
/// letters, digits, "_" and "-", and an operand has no brackets outside quotes.
void set_command(int ply, std::string_view name, std::string_view operand, Line line = main_line) {
    const auto returned = chess_game_set_command(raw(), line.raw(), ply,
                                                 detail::terminated(name).c_str(),
                                                 detail::terminated(operand).c_str());
    detail::answer(returned);
}

/// Takes every command with a name out of the comment at a ply. Was there one?
bool remove_command(int ply, std::string_view name, Line line = main_line) {
    const auto returned = chess_game_remove_command(raw(), line.raw(), ply,
                                                    detail::terminated(name).c_str());
    return detail::answer<bool>(returned);
}

/// Puts a metric into the comment at a ply, and leaves the rest of that as it is. A time is not
/// negative, and no value is beyond 10^15. A new evaluation has no depth, and a depth without an
/// evaluation is ErrorCode::not_found.
void set_metric(int ply, Metric metric, std::int64_t value, Line line = main_line) {
    detail::answer(chess_game_set_metric(raw(), line.raw(), ply, detail::encode(metric), value));
}

// ---- Studies

/// Chooses a Mode. Going back to play mode moves the current point to where its way left the main
/// line.
void set_mode(Mode mode) { detail::answer(chess_game_set_mode(raw(), detail::encode(mode))); }

/// Returns the game's Mode.
Mode mode() const { return detail::answer<Mode>(chess_game_mode(raw())); }

/// Returns the line that holds the move that led to the current point. At the start it is the main
/// line.
Line line() const { return detail::answer<Line>(chess_game_line(raw())); }

/// Goes to a ply of any line of a study, from where redo follows that line. In play mode the line
/// must be the main line.
Result<> go_to_line(Line line, int ply) {
    return detail::verdict(chess_game_go_to_line(raw(), line.raw(), ply));
}

/// Drops every move that follows the current point, on any line, with its annotations. In play mode
/// a result that was declared after those moves goes too.
void truncate() { detail::answer(chess_game_truncate(raw())); }

/// Makes a study's variation the continuation of the line that it left. The old continuation
/// becomes the first variation there, under the promoted one's number. Annotations go with their
/// moves, and the current point stays on its move.
void promote_variation(Line line) {
    detail::answer(chess_game_promote_variation(raw(), line.raw()));
}

/// Promotes a study's variations until the main line leads to the end of a line.
void make_main_line(Line line) { detail::answer(chess_game_make_main_line(raw(), line.raw())); }

/// Adds another game's moves and annotations to a study: all that its PGN has, but for its tags and
/// its result. Common moves are shared, and new ones go where playing them would put them. A
/// comment or a NAG follows those that its move has, unless it repeats one of their first 64. A
/// game with other rules, or from another position, is ErrorCode::wrong_start.
Result<> merge(const Game& other) {
    return detail::verdict(chess_game_merge(raw(), detail::encode(other)));
}

/// Returns the status that the game's record has, as a Status. In play mode that is its status, and
/// for a study the status that play mode would have at the end of the main line.
Status result() const { return detail::answer<Status>(chess_game_result(raw())); }

// ---- Lists of moves

/// Returns a sentence on why the first refused move of a list is refused. It is "" if none is.
std::string explain_moves(int ply, const std::vector<Move>& moves, Line line = main_line) const {
    return detail::read<std::string>(chess_game_explain_moves, raw(), line.raw(), ply,
                                     detail::encode_all(moves).data(),
                                     detail::length(moves.size()));
}

/// Returns the same for a list of texts.
std::string explain_texts(int ply, const std::vector<std::string>& texts,
                          Line line = main_line) const {
    if (detail::has_nul(texts)) return detail::nul_explanation;
    return detail::read<std::string>(chess_game_explain_texts, raw(), line.raw(), ply,
                                     detail::c_strings(texts).data(), detail::length(texts.size()));
}

// ---- One game as PGN

/// Returns the game in PGN's export format, with every tag and annotation: a study whole, and any
/// other game up to its current point. It ends in a blank line, so games can be joined. The tags
/// Result, Variant, FEN, SetUp, PlyCount, TimeControl and Termination are made to agree with the
/// game. In a comment that has a closing brace, braces become parentheses, and in a tag's name any
/// of `+#=:-` becomes `_`.
std::string pgn() const { return detail::read<std::string>(chess_game_pgn, raw()); }

/// Returns PGN as pgn() does, with the moves that a Scope chooses, and as much about each as a
/// Detail says.
std::string export_pgn(Scope scope = Scope::tree, Detail detail = Detail::all) const {
    return detail::read<std::string>(chess_game_export_pgn, raw(), detail::encode(scope),
                                     detail::encode(detail));
}

/// Chooses whether any game's PGN has a Termination tag. One with clocks always has, and so has one
/// that was adjudicated or aborted, or that ended in a dead position.
void set_writes_termination(bool enabled) {
    detail::answer(chess_game_set_writes_termination(raw(), enabled));
}

// ---- EPD records

/// Returns the game's position as an EPD record without operations.
std::string epd() const { return detail::read<std::string>(chess_game_epd, raw()); }

// ---- Saving

/// Returns the bytes of the whole game: its rules, policy, mode, start, moves, current point, what
/// can be redone, offer, ending, clocks, revision, tags and annotations. They are the same on every
/// platform, and every later version of the library restores them.
std::vector<std::uint8_t> save() const {
    return detail::read<std::vector<std::uint8_t>>(chess_game_save, raw());
}

/// Returns a new game from saved bytes, with every move validated. Cut or damaged bytes are
/// ErrorCode::corrupt, and a newer format, rule set or section is ErrorCode::unsupported.
[[nodiscard]] static Game restore(const std::vector<std::uint8_t>& bytes) {
    return detail::answer<Game>(chess_game_restore(bytes.data(), detail::length(bytes.size())));
}

// ---- Analysis

/// Returns moves that follow one another from the current point, in SAN with their numbers, such as
/// "12... Nf6 13. e5".
std::string numbered_san(const std::vector<Move>& moves) const {
    const auto why = detail::why(raw(), moves);
    const auto explained_call = detail::explained(chess_game_numbered_san, why);
    return detail::read<std::string>(explained_call, raw(), detail::encode_all(moves).data(),
                                     detail::length(moves.size()));
}
