// A game. Its members are defined in game_calls.hpp and record_calls.hpp.

#ifndef CHESS_GAME_CLASS_HPP
#define CHESS_GAME_CLASS_HPP

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "facts.hpp"
#include "handle.hpp"
#include "move_list.hpp"
#include "result.hpp"
#include "setup.hpp"

namespace chess {

/// A line of moves and a current point on it. Every query describes the game up to that point.
///
/// Threads may share a game, and their calls take turns. Assigning to it, moving from it, releasing
/// it and destroying it need it to themselves. A moved-from game throws ErrorCode::bad_handle until
/// it is assigned to.
class Game : public detail::Owner<Game, chess_game_free> {
public:
    // ---- Setting up. A position that is refused throws, with the library's explanation.

    /// A standard game from the classical array.
    Game();
    /// A game from the classical array.
    explicit Game(Rules rules);
    /// Takes over a handle from the C API, and frees it in the end.
    explicit Game(Handle<Game> owned) noexcept;
    /// A Chess960 game from the array with a number from 0 to 959.
    [[nodiscard]] static Game chess960(int number);
    /// A game from a FEN, X-FEN or Shredder-FEN.
    [[nodiscard]] static Game from_fen(std::string_view fen, Rules rules = Rules::standard);
    /// A game from piece codes, with White to move.
    [[nodiscard]] static Game from_board(const Cells& cells, Rules rules = Rules::standard);
    /// A new game from the present position, with pieces placed or removed. This one is unchanged.
    [[nodiscard]] Game edit(const std::vector<Edit>& edits, Color to_move) const;
    /// A sentence on why an edited position is refused. It is "" for a good one.
    std::string explain_edit(const std::vector<Edit>& edits, Color to_move) const;

    // ---- Copying and saving

    /// A copy is an independent game that is the same in every way.
    Game(const Game& other);
    Game& operator=(const Game& other);
    /// A move hands the handle over.
    Game(Game&&) noexcept = default;
    Game& operator=(Game&&) noexcept = default;
    /// A copy that has gone to a ply. Throws if that is past the last.
    [[nodiscard]] Game clone_at(int ply) const;
    /// The whole game as bytes, which every later version restores on every platform.
    std::vector<std::uint8_t> save() const;
    /// A game from saved bytes. Throws if they are cut or damaged.
    [[nodiscard]] static Game restore(const std::vector<std::uint8_t>& bytes);
    [[nodiscard]] static Game restore(const std::uint8_t* bytes, std::size_t size);

    // ---- Playing

    /// Plays by rows and columns; a pawn that promotes becomes a queen. Row 0 is White's back rank.
    MoveResult move(int from_row, int from_col, int to_row, int to_col);
    /// Plays a move.
    MoveResult play(Move move);
    /// Plays a move in SAN, long algebraic or UCI, such as "Nf3", "Ng1-f3" or "g1f3".
    MoveResult play(std::string_view text);
    /// Plays a move only if the game is at `ply`, so that a stale or repeated request cannot land.
    MoveResult play_at(int ply, Move move);
    /// Plays all of the moves, or none.
    LineResult play_moves(const std::vector<Move>& moves);

    // ---- What can be played

    /// The legal moves, in no promised order. There are none once the game is over.
    MoveList legal_moves() const;
    /// The legal moves of the piece on a square.
    MoveList legal_moves_from(Square square) const;
    /// A legal move as the history would record it, or why it is refused.
    Result<Move> check_move(Move move) const;
    /// The one legal move that a text means, or why there is none.
    Result<Move> parse_move(std::string_view text) const;
    /// The number of legal moves of the piece on a square, or why it cannot be picked up.
    Result<int> check_square(Square square) const;
    /// A sentence on why a move is refused. It is "" for a legal move.
    std::string explain(Move move) const;
    /// A sentence on why a move's text is refused. It is "" if it means one legal move.
    std::string explain(std::string_view text) const;
    /// A sentence on why a square's piece cannot be picked up. It is "" if it has a legal move.
    std::string explain(Square square) const;
    /// The number of ways to play `depth` plies, from 0 to 15.
    std::int64_t perft(int depth) const;

    // ---- Describing a legal move. An illegal one throws, with the reason.

    /// The move in standard algebraic notation, such as "Nf3".
    std::string san(Move move) const;
    /// The move in long algebraic notation, such as "Ng1-f3".
    std::string long_algebraic(Move move) const;
    /// What the move would do.
    MoveFacts describe_move(Move move) const;

    // ---- History. Ply 0 is the start, and playing a move drops what could have been redone.

    /// The number of moves that lead to the current point.
    int ply() const;
    /// The ply that redoing every move leads to.
    int last_ply() const;
    /// The moves that lead to the current point.
    std::vector<Move> history() const;
    /// Those moves in SAN, with a space between each two.
    std::string history_san() const;
    /// The SAN of the move that was played at an earlier ply, if there is one.
    std::optional<std::string> san_at(int ply) const;
    /// What the move at an earlier ply did, if there is one.
    std::optional<MoveFacts> describe_at(int ply) const;
    /// The pieces of one colour that have been captured, in the order in which they fell.
    std::vector<Piece> captured(Color color) const;
    /// Takes back the last move, if there is one, and returns it.
    std::optional<Move> undo();
    /// Plays again the move that was last taken back, if there is one, and returns it.
    std::optional<Move> redo();
    /// Undoes or redoes moves until the game is at a ply. One past the last is refused.
    Result<> go_to(int ply);

    // ---- The board. A list of squares runs from a1 to h8.

    /// The piece on a square, if any.
    std::optional<Piece> piece_at(Square square) const;
    /// The colour of the piece on a square, if there is one.
    std::optional<Color> color_at(Square square) const;
    /// What stands on every square.
    Board board() const;
    /// A side's pieces and their squares.
    std::vector<PlacedPiece> pieces(Color color) const;
    /// The position as FEN, which is X-FEN in Chess960.
    std::string fen() const;
    /// The board as nine lines of text, with one side at the bottom.
    std::string diagram(Color bottom = Color::white,
                        DiagramStyle style = DiagramStyle::ascii) const;
    /// The squares of the pieces that give check.
    std::vector<Square> checkers() const;
    /// The squares of a side's pieces that attack or guard a square, pinned or not.
    std::vector<Square> attackers(Square square, Color color) const;
    /// A side's pieces that are pinned to its king.
    std::vector<Pin> pins(Color color) const;
    /// Where the piece on a square could step or capture, with no regard to the turn, check,
    /// castling or en passant. Throws if the square is empty.
    std::vector<Square> targets(Square square) const;
    /// The same for a piece that is imagined on a square.
    std::vector<Square> targets_of(Piece piece, Square square) const;
    /// Does a piece stand strictly between two squares on one line?
    bool is_path_blocked(Square from, Square to) const;
    /// The position's key in the Polyglot opening book format.
    std::uint64_t hash() const;

    // ---- State and settings

    /// Whether the game goes on, and otherwise its result.
    Status status() const;
    /// Why the game is over, or Ending::none.
    Ending ending() const;
    /// The side to move, or none once the game is over.
    std::optional<Color> turn() const;
    /// The side to move, even when the game is over.
    Color side_to_move() const;
    /// The rule set.
    Rules rules() const;
    /// The FEN of the position at ply 0.
    std::string start_fen() const;
    /// The number of the move to come, as in FEN.
    int move_number() const;
    /// The number of plies since the last capture or pawn move.
    int halfmove_clock() const;
    /// How many times the present position has stood, at least 1.
    int repetitions() const;
    /// Which draws end the game by themselves.
    DrawPolicy draw_policy() const;
    /// Changes that, which may end or reopen the game at once.
    void set_draw_policy(DrawPolicy policy);

    // ---- Resigning, time and draws

    /// Ends the game as a loss for `color`, or as a draw if its opponent lacks mating material.
    Result<> resign(Color color);
    /// Reports that `color` has run out of time, which ends the game as resigning does.
    Result<> flag_fall(Color color);
    /// Does a side have the pieces to mate, if the other helps?
    bool has_mating_material(Color color) const;
    /// Offers a draw for `color`. If the opponent's offer stands, this accepts it.
    Result<> offer_draw(Color color);
    /// Accepts, for `color`, its opponent's offer.
    Result<> accept_draw(Color color);
    /// Declines, for `color`, its opponent's offer.
    Result<> decline_draw(Color color);
    /// The side whose offer stands, if any.
    std::optional<Color> draw_offer() const;
    /// The draws that the side to move can claim, now or with a move. An illegal move throws.
    std::vector<Ending> claimable_draws(std::optional<Move> intended = std::nullopt) const;
    /// Plays the intended move, if any, and ends the game in a draw. A wrong claim plays nothing.
    Result<> claim_draw(Ending ending, std::optional<Move> intended = std::nullopt);

    // ---- Tags. The players' names are the tags "White" and "Black".

    /// A tag's value, if it is set.
    std::optional<std::string> tag(std::string_view name) const;
    /// Adds or replaces a tag. A bad name, a control character or invalid UTF-8 throws.
    void set_tag(std::string_view name, std::string_view value);
    /// Removes a tag, and returns whether it was set.
    bool remove_tag(std::string_view name);
    /// The number of tags.
    int tag_count() const;
    /// The name of a tag, counting from 0 in the order in which they were set, if there is one.
    std::optional<std::string> tag_name(int index) const;

    // ---- Annotations. A ply counts from the start of the game, in a variation too, and a comment
    // at ply 1 follows the first move. A line or a ply that does not exist, or lies after the
    // current point, is ErrorCode::not_found.

    /// The comment at a ply, or "".
    std::string comment(int ply, Line line = main_line) const;
    /// Replaces the whole comment, metrics included. "" removes it.
    void set_comment(int ply, std::string_view text, Line line = main_line);
    /// The numeric annotation glyphs at a ply: 1 for "!", 2 for "?", and so on.
    std::vector<int> nags(int ply, Line line = main_line) const;
    /// Replaces them with numbers from 0 to 255.
    void set_nags(int ply, const std::vector<int>& numbers, Line line = main_line);
    /// A number from the comment at a ply, if it is there. One that cannot be read throws.
    std::optional<std::int64_t> metric(int ply, Metric which, Line line = main_line) const;
    /// Puts a number into that comment, and leaves the rest as it is.
    void set_metric(int ply, Metric which, std::int64_t value, Line line = main_line);
    /// Takes a number out of that comment, and returns whether it was there.
    bool remove_metric(int ply, Metric which, Line line = main_line);
    /// The variations that replace the move played at a ply.
    std::vector<Line> variations(int ply, Line line = main_line) const;
    /// A variation's own moves.
    std::vector<Move> variation_moves(Line variation) const;
    /// Adds a variation of at least one move, which replaces the move played at a ply.
    Result<Line> add_variation(int ply, const std::vector<Move>& moves, Line line = main_line);
    /// Adds a move to the end of a variation.
    Result<> extend_variation(Line variation, Move move);
    /// Removes a variation, with its annotations and its own variations.
    void remove_variation(Line variation);
    /// A new game of the moves that lead to a variation's end, for its positions and its SAN.
    [[nodiscard]] Game follow_variation(Line variation) const;

    // ---- PGN. A PgnReader takes many games.

    /// The one game in a text, at its last move. A bad game throws PgnError, and a text with no
    /// game or with several throws Error.
    [[nodiscard]] static Game from_pgn(std::string_view text);
    /// The game in PGN's export format. It ends in a blank line, so games can be joined.
    std::string pgn() const;

private:
    bool found_at(int ply, Line line, std::int32_t result) const;
    static Game created(chess_game result);
};

}  // namespace chess

#endif
