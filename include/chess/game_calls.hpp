// The C call behind each member of Game as far as its tags, in the order of its class.

#ifndef CHESS_GAME_CALLS_HPP
#define CHESS_GAME_CALLS_HPP

#include "game_class.hpp"
#include "verdict.hpp"

namespace chess {

// ---- Setting up

inline Game Game::created(chess_game result) { return Game(detail::answer<Handle<Game>>(result)); }

inline Game::Game() : Game(Rules::standard) {}

inline Game::Game(Rules rules) : Game(created(chess_game_create(detail::encode(rules)))) {}

inline Game::Game(Handle<Game> owned) noexcept : Owner(owned) {}

inline Game Game::chess960(int number) { return created(chess_game_create_chess960(number)); }

inline Game Game::from_fen(std::string_view fen, Rules rules) {
    return created(detail::set_up(chess_game_create_from_fen, chess_explain_fen,
                                  detail::encode(rules), detail::terminated(fen).c_str()));
}

inline Game Game::from_board(const Cells& cells, Rules rules) {
    return created(detail::set_up(chess_game_create_from_board, chess_explain_board,
                                  detail::encode(rules), detail::encode_cells(cells).data()));
}

inline Game Game::edit(const std::vector<Edit>& edits, Color to_move) const {
    const auto pairs = detail::encode_edits(edits);
    return created(detail::set_up(chess_game_edit, chess_game_explain_edit, raw(), pairs.data(),
                                  detail::length(pairs.size()), detail::encode(to_move)));
}

inline std::string Game::explain_edit(const std::vector<Edit>& edits, Color to_move) const {
    const auto pairs = detail::encode_edits(edits);
    return detail::read_text(chess_game_explain_edit, raw(), pairs.data(),
                             detail::length(pairs.size()), detail::encode(to_move));
}

// ---- Copying and saving

inline Game::Game(const Game& other) : Game(created(chess_game_clone(other.raw()))) {}

inline Game& Game::operator=(const Game& other) { return *this = Game(other); }

inline Game Game::clone_at(int ply) const { return created(chess_game_clone_at(raw(), ply)); }

inline std::vector<std::uint8_t> Game::save() const {
    std::vector<std::uint8_t> bytes;
    detail::answer(detail::fill(bytes, chess_game_save, raw()));
    return bytes;
}

inline Game Game::restore(const std::vector<std::uint8_t>& bytes) {
    return restore(bytes.data(), bytes.size());
}

inline Game Game::restore(const std::uint8_t* bytes, std::size_t size) {
    return created(chess_game_restore(bytes, detail::length(size)));
}

// ---- Playing

inline MoveResult Game::move(int from_row, int from_col, int to_row, int to_col) {
    const std::int32_t result = chess_game_move(raw(), from_row, from_col, to_row, to_col);
    if (result >= 0) return detail::with_capture({}, result);
    // Off the board this is an error code, which no explanation is found for.
    const chess_move tried = chess_move_pack(chess_square_at(from_row, from_col),
                                             chess_square_at(to_row, to_col), CHESS_NO_PIECE);
    return MoveResult(detail::move_verdict(result, raw(), tried));
}

inline MoveResult Game::play(Move move) {
    const std::int32_t result = chess_game_play(raw(), move.raw());
    return detail::with_capture(detail::move_verdict(result, raw(), move.raw()), result);
}

inline MoveResult Game::play(std::string_view text) {
    auto [verdict, result] = detail::call_with_move_text(chess_game_play_text, raw(), text);
    return detail::with_capture(std::move(verdict), result);
}

inline MoveResult Game::play_at(int ply, Move move) {
    const std::int32_t result = chess_game_play_at(raw(), ply, move.raw());
    return detail::with_capture(detail::move_verdict(result, raw(), move.raw()), result);
}

inline LineResult Game::play_moves(const std::vector<Move>& moves) {
    const auto line = detail::encode_all(moves);
    std::int32_t refused = -1;
    const std::int32_t result =
        chess_game_play_moves(raw(), line.data(), detail::length(line.size()), &refused);
    if (refused < 0 || line.empty()) return LineResult(detail::verdict(result));

    // The game is back where it was, so a copy goes to where the move can be explained.
    const Game copy = *this;
    chess_game_play_moves(copy.raw(), line.data(), refused, nullptr);
    const auto index = static_cast<std::size_t>(refused);
    return LineResult(detail::move_verdict(result, copy.raw(), line[index]), index);
}

// ---- What can be played

inline MoveList Game::legal_moves() const { return MoveList(chess_game_legal_moves, raw()); }

inline MoveList Game::legal_moves_from(Square square) const {
    return MoveList(chess_game_legal_moves_from, raw(), square.raw());
}

inline Result<Move> Game::check_move(Move move) const {
    const chess_move result = chess_game_check_move(raw(), move.raw());
    return detail::with_value<Move>(detail::move_verdict(result, raw(), move.raw()), result);
}

inline Result<Move> Game::parse_move(std::string_view text) const {
    auto [verdict, result] = detail::call_with_move_text(chess_game_parse_move, raw(), text);
    return detail::with_value<Move>(std::move(verdict), result);
}

inline Result<int> Game::check_square(Square square) const {
    const std::int32_t result = chess_game_check_square(raw(), square.raw());
    return detail::with_value<int>(
        detail::explained_verdict(result, chess_game_explain_square, raw(), square.raw()), result);
}

inline std::string Game::explain(Move move) const {
    return detail::read_text(chess_game_explain, raw(), move.raw());
}

inline std::string Game::explain(std::string_view text) const {
    if (detail::has_nul(text)) return detail::nul_explanation;
    return detail::read_text(chess_game_explain_text, raw(), std::string(text).c_str());
}

inline std::string Game::explain(Square square) const {
    return detail::read_text(chess_game_explain_square, raw(), square.raw());
}

inline std::int64_t Game::perft(int depth) const {
    return detail::answer<std::int64_t>(chess_game_perft(raw(), depth));
}

// ---- Describing a legal move

inline std::string Game::san(Move move) const {
    return detail::read_about_move<std::string>(chess_game_san, raw(), move.raw());
}

inline std::string Game::long_algebraic(Move move) const {
    return detail::read_about_move<std::string>(chess_game_long_algebraic, raw(), move.raw());
}

inline MoveFacts Game::describe_move(Move move) const {
    detail::RawFacts facts{};
    const auto result = chess_game_describe_move(raw(), move.raw(), facts, CHESS_FACT_COUNT);
    detail::move_verdict(result, raw(), move.raw()).or_throw();
    return detail::decode_facts(facts);
}

// ---- History

inline int Game::ply() const { return detail::answer(chess_game_ply(raw())); }

inline int Game::last_ply() const { return detail::answer(chess_game_last_ply(raw())); }

inline std::vector<Move> Game::history() const {
    return detail::read_list<Move>(chess_game_history, raw());
}

inline std::string Game::history_san() const {
    return detail::read_text(chess_game_history_san, raw());
}

inline std::optional<std::string> Game::san_at(int ply) const {
    return detail::find_text(chess_game_san_at, raw(), ply);
}

inline std::optional<MoveFacts> Game::describe_at(int ply) const {
    detail::RawFacts facts{};
    const std::int32_t result = chess_game_describe_at(raw(), ply, facts, CHESS_FACT_COUNT);
    if (result == CHESS_ERROR_NOT_FOUND) return std::nullopt;
    detail::answer(result);
    return detail::decode_facts(facts);
}

inline std::vector<Piece> Game::captured(Color color) const {
    return detail::read_list<Piece>(chess_game_captured, raw(), detail::encode(color));
}

inline std::optional<Move> Game::undo() {
    return detail::answer_unless<Move>(CHESS_ERROR_NOT_FOUND, chess_game_undo(raw()));
}

inline std::optional<Move> Game::redo() {
    return detail::answer_unless<Move>(CHESS_ERROR_NOT_FOUND, chess_game_redo(raw()));
}

inline Result<> Game::go_to(int ply) { return detail::verdict(chess_game_go_to(raw(), ply)); }

// ---- The board

inline std::optional<Piece> Game::piece_at(Square square) const {
    return detail::answer_unless<Piece>(CHESS_NO_PIECE, chess_game_piece_at(raw(), square.raw()));
}

inline std::optional<Color> Game::color_at(Square square) const {
    return detail::answer_unless<Color>(CHESS_ERROR_EMPTY_SQUARE,
                                        chess_game_color_at(raw(), square.raw()));
}

inline Board Game::board() const {
    std::int32_t numbers[64]{};
    detail::answer(chess_game_board(raw(), numbers, 64));
    Board squares;
    for (std::size_t i = 0; i < squares.size(); i++) {
        squares[i] = detail::answer_unless<Piece>(CHESS_NO_PIECE, numbers[i]);
    }
    return squares;
}

inline std::vector<PlacedPiece> Game::pieces(Color color) const {
    return detail::read_pairs<PlacedPiece, Piece, Square>(chess_game_pieces, raw(),
                                                          detail::encode(color));
}

inline std::string Game::fen() const { return detail::read_text(chess_game_fen, raw()); }

inline std::string Game::diagram(Color bottom, DiagramStyle style) const {
    return detail::read_text(chess_game_diagram, raw(), detail::encode(bottom),
                             detail::encode(style));
}

inline std::vector<Square> Game::checkers() const {
    return detail::read_list<Square>(chess_game_checkers, raw());
}

inline std::vector<Square> Game::attackers(Square square, Color color) const {
    return detail::read_list<Square>(chess_game_attackers, raw(), square.raw(),
                                     detail::encode(color));
}

inline std::vector<Pin> Game::pins(Color color) const {
    return detail::read_pairs<Pin, Square, Square>(chess_game_pins, raw(), detail::encode(color));
}

inline std::vector<Square> Game::targets(Square square) const {
    return detail::read_list<Square>(chess_game_targets, raw(), square.raw());
}

inline std::vector<Square> Game::targets_of(Piece piece, Square square) const {
    return detail::read_list<Square>(chess_game_targets_of, raw(), piece.raw(), square.raw());
}

inline bool Game::is_path_blocked(Square from, Square to) const {
    return detail::answer<bool>(chess_game_is_path_blocked(raw(), from.raw(), to.raw()));
}

inline std::uint64_t Game::hash() const {
    std::uint64_t key = 0;
    detail::answer(chess_game_hash(raw(), &key));
    return key;
}

// ---- State and settings

inline Status Game::status() const { return detail::answer<Status>(chess_game_status(raw())); }

inline Ending Game::ending() const { return detail::answer<Ending>(chess_game_ending(raw())); }

inline std::optional<Color> Game::turn() const {
    return detail::answer_unless<Color>(CHESS_ERROR_GAME_OVER, chess_game_turn(raw()));
}

inline Color Game::side_to_move() const {
    return detail::answer<Color>(chess_game_side_to_move(raw()));
}

inline Rules Game::rules() const { return detail::answer<Rules>(chess_game_rules(raw())); }

inline std::string Game::start_fen() const {
    return detail::read_text(chess_game_start_fen, raw());
}

inline int Game::move_number() const { return detail::answer(chess_game_move_number(raw())); }

inline int Game::halfmove_clock() const { return detail::answer(chess_game_halfmove_clock(raw())); }

inline int Game::repetitions() const { return detail::answer(chess_game_repetitions(raw())); }

inline DrawPolicy Game::draw_policy() const {
    return detail::answer<DrawPolicy>(chess_game_draw_policy(raw()));
}

inline void Game::set_draw_policy(DrawPolicy policy) {
    detail::answer(chess_game_set_draw_policy(raw(), detail::encode(policy)));
}

// ---- Resigning, time and draws

inline Result<> Game::resign(Color color) {
    return detail::verdict(chess_game_resign(raw(), detail::encode(color)));
}

inline Result<> Game::flag_fall(Color color) {
    return detail::verdict(chess_game_flag_fall(raw(), detail::encode(color)));
}

inline bool Game::has_mating_material(Color color) const {
    return detail::answer<bool>(chess_game_has_mating_material(raw(), detail::encode(color)));
}

inline Result<> Game::offer_draw(Color color) {
    return detail::verdict(chess_game_offer_draw(raw(), detail::encode(color)));
}

inline Result<> Game::accept_draw(Color color) {
    return detail::verdict(chess_game_accept_draw(raw(), detail::encode(color)));
}

inline Result<> Game::decline_draw(Color color) {
    return detail::verdict(chess_game_decline_draw(raw(), detail::encode(color)));
}

inline std::optional<Color> Game::draw_offer() const {
    return detail::answer_unless<Color>(CHESS_ERROR_NOT_FOUND, chess_game_draw_offer(raw()));
}

inline std::vector<Ending> Game::claimable_draws(std::optional<Move> intended) const {
    const auto numbers = detail::read_about_move<std::vector<std::int32_t>>(
        chess_game_claimable_draws, raw(), detail::encode(intended, CHESS_NO_MOVE));
    std::vector<Ending> endings;
    for (std::int32_t number : numbers) endings.push_back(detail::answer<Ending>(number));
    return endings;
}

inline Result<> Game::claim_draw(Ending ending, std::optional<Move> intended) {
    const chess_move with = detail::encode(intended, CHESS_NO_MOVE);
    const std::int32_t result = chess_game_claim_draw(raw(), detail::encode(ending), with);
    return detail::move_verdict(result, raw(), with);
}

// ---- Tags

inline std::optional<std::string> Game::tag(std::string_view name) const {
    return detail::find_text(chess_game_tag, raw(), detail::terminated(name).c_str());
}

inline void Game::set_tag(std::string_view name, std::string_view value) {
    detail::answer(chess_game_set_tag(raw(), detail::terminated(name).c_str(),
                                      detail::terminated(value).c_str()));
}

inline bool Game::remove_tag(std::string_view name) {
    const std::int32_t result = chess_game_remove_tag(raw(), detail::terminated(name).c_str());
    return detail::answer_unless<int>(CHESS_ERROR_NOT_FOUND, result).has_value();
}

inline int Game::tag_count() const { return detail::answer(chess_game_tag_count(raw())); }

inline std::optional<std::string> Game::tag_name(int index) const {
    return detail::find_text(chess_game_tag_name, raw(), index);
}

}  // namespace chess

#endif
