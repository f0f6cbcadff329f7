// A game. The members that only pass values through are in game_members.inc.

#ifndef CHESS_GAME_HPP
#define CHESS_GAME_HPP

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "facts.hpp"
#include "handle.hpp"
#include "move_list.hpp"
#include "picture.hpp"
#include "position.hpp"
#include "reading.hpp"
#include "setup.hpp"
#include "tree.hpp"
#include "verdict.hpp"

namespace chess {

/// A tree of moves and a current point in it. Every query describes the way to that point.
///
/// A ply counts from the start of the game, in a variation too, and a comment at ply 1 follows the
/// first move. A line or a ply that does not exist, or in play mode lies after the current point,
/// has no annotations, and is ErrorCode::not_found.
///
/// Threads may share a game, and their calls take turns. Assigning to it, moving from it, releasing
/// it and destroying it need it to themselves. A moved-from game throws ErrorCode::bad_handle until
/// it is assigned to.
class Game : public detail::Owner<Game, chess_game_free> {
public:
    // ---- Setting up. A position that is refused throws, with the library's explanation.

    /// A standard game from the classical array.
    Game() : Game(Rules::standard) {}

    /// A game from the classical array.
    explicit Game(Rules rules)
        : Game(detail::answer<Handle<Game>>(chess_game_create(detail::encode(rules)))) {}

    /// Takes over a handle from the C API, and frees it in the end.
    explicit Game(Handle<Game> owned) noexcept : Owner(owned) {}

    /// A game from a FEN, X-FEN or Shredder-FEN.
    [[nodiscard]] static Game from_fen(std::string_view fen, Rules rules = Rules::standard) {
        return Game(detail::set_up(chess_game_create_from_fen, chess_explain_fen,
                                   detail::encode(rules), detail::terminated(fen).c_str()));
    }

    /// A game from piece codes, with White to move.
    [[nodiscard]] static Game from_board(const Cells& cells, Rules rules = Rules::standard) {
        return Game(detail::set_up(chess_game_create_from_board, chess_explain_board,
                                   detail::encode(rules), detail::c_strings(cells).data()));
    }

    /// The one game in a text, at its last move. A bad game throws PgnError, and a text with no
    /// game or with several throws Error. A PgnReader takes many games.
    [[nodiscard]] static Game from_pgn(std::string_view text) {
        const std::string copy = detail::terminated(text);
        const chess_game result = chess_game_create_from_pgn(copy.c_str());
        if (result < 0) detail::throw_bad_pgn(result, copy.c_str());
        return detail::decode<Game>(result);
    }

    /// Starts afresh from a FEN, sooner than a new game would. The rules, the mode and the draw
    /// policy stay. A FEN that is refused throws, with the library's explanation, and changes nothing.
    void load_fen(std::string_view fen) {
        const std::string text = detail::terminated(fen);
        const auto why = [&](std::int64_t) {
            return detail::particulars(chess_explain_fen, chess_game_rules(raw()), text.c_str());
        };
        detail::verdict(chess_game_load_fen(raw(), text.c_str()), why).or_throw();
    }

    /// What was repaired when the game was read from PGN.
    std::vector<PgnWarning> warnings() const { return detail::warnings(raw()); }

    /// A new game from the present position, with pieces placed or removed. This one is unchanged.
    [[nodiscard]] Game edit(const std::vector<Edit>& edits, Color to_move) const {
        const auto pairs = detail::encode_edits(edits);
        return Game(detail::set_up(chess_game_edit, chess_game_explain_edit, raw(), pairs.data(),
                                   detail::length(pairs.size()), detail::encode(to_move)));
    }

    /// A sentence on why an edited position is refused. It is "" for a good one.
    std::string explain_edit(const std::vector<Edit>& edits, Color to_move) const {
        const auto pairs = detail::encode_edits(edits);
        return detail::read<std::string>(chess_game_explain_edit, raw(), pairs.data(),
                                         detail::length(pairs.size()), detail::encode(to_move));
    }

    // ---- Copying and saving

    /// A copy is an independent game that is the same in every way.
    Game(const Game& other) : Game(detail::answer<Handle<Game>>(chess_game_clone(other.raw()))) {}
    Game& operator=(const Game& other) { return *this = Game(other); }

    /// A move hands the handle over.
    Game(Game&&) noexcept = default;
    Game& operator=(Game&&) noexcept = default;

    /// A game from saved bytes. Throws if they are cut or damaged.
    [[nodiscard]] static Game restore(const std::uint8_t* bytes, std::size_t size) {
        return detail::answer<Game>(chess_game_restore(bytes, detail::length(size)));
    }

    // ---- Clocks

    /// Gives the game clocks, and its TimeControl tag: "180+2", "40/5400+30:1800+30", "1/86400" and
    /// so on. A control that is refused throws, with the library's explanation.
    void set_time_control(std::string_view control) {
        const std::string text = detail::terminated(control);
        const auto why = [&](std::int64_t) {
            return detail::particulars(chess_explain_time_control, text.c_str());
        };
        detail::verdict(chess_game_set_time_control(raw(), text.c_str()), why).or_throw();
    }

    // ---- One move

    /// Plays by rows and columns; a pawn that promotes becomes a queen. Row 0 is White's back rank.
    MoveResult move(int from_row, int from_col, int to_row, int to_col) {
        const std::int32_t result = chess_game_move(raw(), from_row, from_col, to_row, to_col);
        return detail::with_capture(result, [&](std::int64_t error) {
            // Off the board this is an error code, which no explanation is found for.
            const chess_move tried = chess_move_pack(
                chess_square_at(from_row, from_col), chess_square_at(to_row, to_col), 0);
            return detail::why(raw(), Move::from_raw(tried))(error);
        });
    }

    /// Plays a move in SAN, long algebraic or UCI, such as "Nf3", "Ng1-f3" or "g1f3".
    MoveResult play(std::string_view text) {
        const auto [result, why] = detail::call_with_move_text(chess_game_play_text, raw(), text);
        return detail::with_capture(result, why);
    }

    /// The one legal move that a text means, or why there is none.
    Result<Move> parse_move(std::string_view text) const {
        const auto [result, why] = detail::call_with_move_text(chess_game_parse_move, raw(), text);
        return detail::with_value<Move>(result, why);
    }

    /// The legal moves, in no promised order. There are none once the game is over.
    MoveList legal_moves() const { return MoveList(chess_game_legal_moves, raw()); }

    /// The legal moves of the piece on a square.
    MoveList legal_moves_from(Square square) const {
        return MoveList(chess_game_legal_moves_from, raw(), square.raw());
    }

    /// What a legal move would do. An illegal one throws, with the reason.
    MoveFacts describe_move(Move move) const {
        detail::RawFacts facts{};
        const auto result = chess_game_describe_move(raw(), move.raw(), facts, CHESS_FACT_COUNT);
        detail::verdict(result, detail::why(raw(), move)).or_throw();
        return detail::decode_facts(facts);
    }

    /// What the move at an earlier ply did, if there is one.
    std::optional<MoveFacts> describe_at(int ply) const {
        detail::RawFacts facts{};
        const std::int32_t result = chess_game_describe_at(raw(), ply, facts, CHESS_FACT_COUNT);
        if (!detail::answer_unless<int>(CHESS_ERROR_NOT_FOUND, result)) return std::nullopt;
        return detail::decode_facts(facts);
    }

    // ---- Lists of moves. Those for texts are templates, so that {} is still a list of moves.

    /// Plays all of the moves, or none.
    LineResult play_moves(const std::vector<Move>& moves) {
        std::int32_t refused = -1;
        const std::int32_t result = chess_game_play_moves(raw(), detail::encode_all(moves).data(),
                                                          detail::length(moves.size()), &refused);
        return detail::with_index(result, refused, detail::why(raw(), moves));
    }

    /// The same for texts, as in play_moves({"e4", "e5"}).
    template <class Text, detail::IfText<Text> = true>
    LineResult play_moves(const std::vector<Text>& texts) {
        const ParsedLine parsed = parse_moves(end_of_line, {texts.begin(), texts.end()});
        if (!parsed) return static_cast<const LineResult&>(parsed);
        return play_moves(parsed.value());
    }
    template <class Text, detail::IfText<Text> = true>
    LineResult play_moves(std::initializer_list<Text> texts) {
        return play_moves(std::vector<Text>(texts));
    }

    /// Adds a variation from texts, among which "--" is the null move.
    template <class Text, detail::IfText<Text> = true>
    Result<Line> add_variation(int ply, const std::vector<Text>& texts, Line line = main_line) {
        const ParsedLine parsed = parse_moves(ply, {texts.begin(), texts.end()}, line);
        if (!parsed) return {parsed, std::nullopt};
        return add_variation(ply, parsed.value(), line);
    }
    template <class Text, detail::IfText<Text> = true>
    Result<Line> add_variation(int ply, std::initializer_list<Text> texts, Line line = main_line) {
        return add_variation(ply, std::vector<Text>(texts), line);
    }

    /// The moves that texts mean, one after another from a ply or from end_of_line, or which text
    /// is refused and why. It plays nothing.
    ParsedLine parse_moves(int ply, std::vector<std::string> texts, Line line = main_line) const {
        // A NUL is a refusal, as in one move's text, unless an earlier text is refused.
        const auto has_nul = [](const std::string& text) { return detail::has_nul(text); };
        const std::size_t count = texts.size();
        texts.erase(std::find_if(texts.begin(), texts.end(), has_nul), texts.end());

        std::vector<chess_move> moves(texts.size());
        const std::int32_t length = detail::length(texts.size());
        std::int32_t refused = -1;
        const std::int32_t result =
            chess_game_parse_moves(raw(), line.raw(), ply, detail::c_strings(texts).data(), length,
                                   &refused, moves.data(), length);
        LineResult verdict = detail::with_index(
            result, refused, [&](std::int64_t) { return explain_texts(ply, texts, line); });
        if (verdict && texts.size() < count) {
            const Result<> refusal(ErrorCode::syntax, detail::nul_explanation);
            verdict = LineResult(refusal, texts.size());
        }
        return {verdict, detail::decode<std::vector<Move>>(moves)};
    }

    // ---- The board. A list of squares runs from a1 to h8.

    /// What stands on every square.
    Board board() const {
        const auto listed = detail::read_each<Piece>(CHESS_NO_PIECE, chess_game_board, raw());
        Board squares;
        std::copy_n(listed.begin(), squares.size(), squares.begin());
        return squares;
    }

    /// A side's pieces and their squares.
    std::vector<PlacedPiece> pieces(Color color) const {
        return detail::read_pairs<PlacedPiece, Piece, Square>(chess_game_pieces, raw(),
                                                              detail::encode(color));
    }

    /// The pieces that a legal move would explode, and their squares before it.
    std::vector<PlacedPiece> explosion(Move move) const {
        check_move(move).or_throw();
        return detail::read_pairs<PlacedPiece, Piece, Square>(chess_game_explosion, raw(),
                                                              move.raw());
    }

    /// The same for the move that was played at an earlier ply.
    std::vector<PlacedPiece> explosion_at(int ply) const {
        return detail::read_pairs<PlacedPiece, Piece, Square>(chess_game_explosion_at, raw(), ply);
    }

    /// A side's pieces that are pinned to its king.
    std::vector<Pin> pins(Color color) const {
        return detail::read_pairs<Pin, Square, Square>(chess_game_pins, raw(),
                                                       detail::encode(color));
    }

    // ---- The tree. In play mode it stops at the current point.

    /// A line's own moves, with their annotations.
    std::vector<Node> nodes(Line line = main_line) const { return detail::nodes(raw(), line.raw()); }

    /// The main line's moves with those of every variation, in the order of PGN.
    std::vector<Node> tree() const { return detail::nodes(raw(), CHESS_WHOLE_TREE); }

    /// The board as an SVG image.
    std::string svg(const SvgOptions& options = {}) const { return detail::svg(raw(), options); }

    // ---- Arrows and metrics

    /// The arrows and marked squares in the comment at a ply. One that cannot be read throws.
    std::vector<Arrow> arrows(int ply, Line line = main_line) const {
        return detail::arrows(raw(), line.raw(), ply);
    }

    /// Replaces those, and leaves the rest of the comment.
    void set_arrows(int ply, const std::vector<Arrow>& arrows, Line line = main_line) {
        const auto triples = detail::encode_arrows(arrows);
        detail::answer(chess_game_set_arrows(raw(), line.raw(), ply, triples.data(),
                                             detail::length(triples.size())));
    }

    /// A number from the comment at a ply, if it is there. One that cannot be read throws.
    std::optional<std::int64_t> metric(int ply, Metric which, Line line = main_line) const {
        std::int64_t value = 0;
        const std::int32_t result =
            chess_game_metric(raw(), line.raw(), ply, detail::encode(which), &value);
        if (!found_at(ply, line, result)) return std::nullopt;
        return value;
    }

    /// Takes a number out of that comment, and returns whether it was there.
    bool remove_metric(int ply, Metric which, Line line = main_line) {
        const auto result = chess_game_remove_metric(raw(), line.raw(), ply, detail::encode(which));
        return found_at(ply, line, result);
    }

#include "game_members.inc"

private:
    // One code stands for a missing metric and for a missing ply, and only the second is misuse.
    bool found_at(int ply, Line line, std::int32_t result) const {
        if (detail::answer_unless<int>(CHESS_ERROR_NOT_FOUND, result)) return true;
        detail::answer(chess_game_nags(raw(), line.raw(), ply, nullptr, 0));
        return false;
    }
};

}  // namespace chess

#endif
