// The binding as a user meets it. The rules of chess themselves are tested in tests/abi.

#include <algorithm>
#include <atomic>
#include <sstream>
#include <thread>
#include <unordered_set>

#include "check.hpp"
#include "chess.hpp"
#include "fixtures.hpp"

using namespace chess;
using namespace fixtures;
using namespace std::string_view_literals;

namespace {

const Piece white_king(Color::white, PieceType::king);
const Piece black_pawn(Color::black, PieceType::pawn);
const char pin_explanation[] = "The pawn on f7 is pinned by the queen on h5.";

}  // namespace

// ---- Playing

TEST(the_worked_example_ends_with_the_king_taken) {
    const struct {
        int from_row, from_col, to_row, to_col;
        const char* captured;
        int turn, status;
    } steps[] = {
        {1, 5, 2, 5, "", 1, 0}, {6, 6, 5, 6, "", 0, 0},   {2, 5, 3, 5, "", 1, 0},
        {6, 2, 5, 2, "", 0, 0}, {0, 1, 2, 2, "", 1, 0},   {6, 4, 5, 4, "", 0, 0},
        {1, 7, 2, 7, "", 1, 0}, {7, 6, 5, 7, "", 0, 0},   {2, 2, 3, 4, "", 1, 0},
        {6, 5, 5, 5, "", 0, 0}, {3, 4, 5, 5, "BP", 1, 0}, {6, 0, 5, 0, "", 0, 0},
        {5, 5, 7, 4, "BK", -1, 1},
    };
    Game game(Rules::king_capture);
    for (const auto& step : steps) {
        const auto piece =
            game.move(step.from_row, step.from_col, step.to_row, step.to_col).captured();
        CHECK((piece ? piece->code() : "") == step.captured);
        CHECK((game.turn() ? static_cast<int>(*game.turn()) : -1) == step.turn);
        CHECK(static_cast<int>(game.status()) == step.status);
    }
    CHECK(game.ending() == Ending::king_captured && game.side_to_move() == Color::black);
}

TEST(a_refused_move_is_a_value_with_its_reason_however_it_is_asked) {
    Game game = after("e4 e5 Qh5");
    const Move pinned = between("f7", "f6");
    const Result<> results[] = {
        game.play("f6"),         game.play(pinned),
        game.move(6, 5, 5, 5),   game.play_at(3, pinned),
        game.check_move(pinned), game.play_moves({pinned}),
        game.parse_move("f6"),   game.claim_draw(Ending::fifty_moves, pinned),
    };
    for (const Result<>& result : results) {
        CHECK(!result && result.code() == ErrorCode::king_in_check);
        CHECK(result.explanation() == pin_explanation);
    }
    CHECK(game.explain(pinned) == pin_explanation && game.explain("f6") == pin_explanation);
    CHECK(game.ply() == 3);
}

TEST(a_played_move_has_no_reason_and_gives_its_capture) {
    const MoveResult result = after("e4 d5").play(between("e4", "d5"));
    CHECK(result && result.code() == ErrorCode::ok && result.explanation().empty());
    CHECK(result.captured() == black_pawn);
}

TEST(bad_input_from_a_player_is_refused_without_throwing) {
    Game game;
    const MoveResult off_board = game.move(1, 4, 8, 4);
    CHECK(off_board.code() == ErrorCode::off_board);
    CHECK(off_board.explanation() == error_message(ErrorCode::off_board));
    CHECK(game.play("?").code() == ErrorCode::syntax);
    CHECK(game.play(std::string_view()).code() == ErrorCode::syntax);
    CHECK(game.play(std::string(5000, 'e')).code() == ErrorCode::limit);
    CHECK(!Square::parse(std::string(5000, 'e')) && !Piece::parse(std::string(5000, 'e')));
}

TEST(the_answer_of_a_refused_request_cannot_be_taken) {
    Game game = after("e4 e5 Qh5");
    CHECK_THROWS(king_in_check, game.play("f6").captured());
    CHECK_THROWS(king_in_check, game.parse_move("f6").value());
    CHECK(thrown([&] { game.play("f6").or_throw(); }).explanation() == pin_explanation);
}

TEST(a_stale_ply_is_not_blamed_on_the_move) {
    Game game;
    CHECK(game.play_at(0, between("e2", "e4")));
    const MoveResult again = game.play_at(0, between("e2", "e4"));
    CHECK(again.code() == ErrorCode::wrong_ply);
    CHECK(again.explanation() == error_message(ErrorCode::wrong_ply));
}

TEST(a_line_is_played_whole_or_names_the_refused_move) {
    std::vector<Move> line = after("e4 e5 Qh5").history();
    line.push_back(between("f7", "f6"));
    Game game;
    const LineResult refused = game.play_moves(line);
    CHECK(refused.refused_index() == 3u && refused.explanation() == pin_explanation);
    CHECK(game.ply() == 0 && game.play_moves({}));
    line.pop_back();
    CHECK(!game.play_moves(line).refused_index() && game.history() == line);
}

TEST(legal_moves_are_a_range_that_can_be_sorted) {
    const Game game;
    CHECK(game.legal_moves().size() == 20 && game.perft(2) == 400);
    MoveList moves = game.legal_moves_from(at("g1"));
    std::sort(moves.begin(), moves.end());
    CHECK(printed(moves) == "g1f3 g1h3 " && moves[1] == between("g1", "h3"));
    CHECK(after("f3 e5 g4 Qh4#").legal_moves().empty());
}

TEST(a_square_gives_its_move_count_or_why_it_has_none) {
    const Game game;
    CHECK(game.check_square(at("b1")).value() == 2 && game.explain(at("b1")).empty());
    const Result<int> rook = game.check_square(at("a1"));
    CHECK(rook.code() == ErrorCode::no_legal_move && rook.explanation() == game.explain(at("a1")));
}

TEST(only_a_legal_move_can_be_described) {
    const Game game = after("e4 e5 Qh5");
    const Move knight = game.parse_move("Nc6").value(), pinned = between("f7", "f6");
    CHECK(game.check_move(knight).value() == knight);
    CHECK(game.san(knight) == "Nc6" && game.long_algebraic(knight) == "Nb8-c6");
    CHECK(thrown([&] { game.san(pinned); }).explanation() == pin_explanation);
    CHECK_THROWS(king_in_check, game.describe_move(pinned));
    CHECK_THROWS(king_in_check, game.claimable_draws(pinned));
}

TEST(each_fact_of_a_move_has_its_own_field) {
    const Game game = Game::from_fen("5k2/1P6/8/3pP3/8/8/8/4K2R w K d6");
    const MoveFacts castle = game.describe_move(between("e1", "g1"));
    CHECK(castle.move == between("e1", "g1") && castle.color == Color::white);
    CHECK(castle.piece == white_king && castle.from == at("e1") && castle.to == at("g1"));
    CHECK(castle.rook_from == at("h1") && castle.rook_to == at("f1") && !castle.captured);
    CHECK(castle.is_check && !castle.is_checkmate && !castle.is_en_passant && !castle.promotion);
    const MoveFacts passing = game.describe_move(between("e5", "d6"));
    CHECK(passing.is_en_passant && passing.captured == black_pawn);
    CHECK(passing.captured_on == at("d5") && !passing.rook_from);
    const Move promoting(at("b7"), at("b8"), PieceType::rook);
    CHECK(game.describe_move(promoting).promotion == PieceType::rook);
    CHECK(after("f3 e5 g4 Qh4#").describe_at(3).value().is_checkmate && !game.describe_at(0));
}

// ---- A game's state

TEST(history_is_walked_until_there_is_no_move) {
    Game game = after("e4 d5 exd5");
    CHECK(game.history_san() == "e4 d5 exd5" && game.san_at(1) == "d5" && !game.san_at(3));
    CHECK(printed(game.captured(Color::black)) == "BP " && game.clone_at(1).ply() == 1);
    CHECK(!game.redo() && game.undo() == between("e4", "d5") && game.last_ply() == 3);
    CHECK(game.go_to(4).code() == ErrorCode::not_found && game.go_to(0) && !game.undo());
    CHECK(game.fen() == game.start_fen() && game.redo() == between("e2", "e4"));
}

TEST(the_board_is_reported_in_strong_types) {
    const Game game = Game::from_fen("4k3/4p3/8/7B/8/8/4R3/4K3 b - - 7 30");
    CHECK(game.piece_at(at("e1")) == white_king && !game.piece_at(at("a1")));
    CHECK(game.color_at(at("e7")) == Color::black && !game.color_at(at("a1")));
    CHECK(game.board()[4] == white_king && !game.board()[0]);
    const auto pieces = game.pieces(Color::black);
    CHECK(pieces.size() == 2 && pieces[0].piece == black_pawn && pieces[0].square == at("e7"));
    const auto pins = game.pins(Color::black);
    CHECK(pins.size() == 1 && pins[0].pinned == at("e7") && pins[0].pinner == at("e2"));
    CHECK(printed(game.checkers()) == "h5 ");
    CHECK(printed(game.attackers(at("e2"), Color::white)) == "e1 h5 ");
    CHECK(printed(game.targets(at("e7"))) == "e5 e6 ");
    CHECK(printed(game.targets_of(black_pawn, at("a4"))) == "a3 ");
    CHECK(game.is_path_blocked(at("e2"), at("e8")) && !game.is_path_blocked(at("e2"), at("e7")));
    CHECK(game.halfmove_clock() == 7 && game.move_number() == 30);
    CHECK(game.diagram(Color::black).find('K') < game.diagram().find('K'));
    CHECK(game.diagram(Color::white, DiagramStyle::unicode).find("♔") != std::string::npos);
    CHECK(Game().hash() == 0x463b96181691fc9c);
}

TEST(a_draw_needs_an_offer_and_an_acceptance) {
    Game game = after("e4 e5");
    CHECK(!game.draw_offer() && game.accept_draw(Color::black).code() == ErrorCode::not_found);
    CHECK(game.offer_draw(Color::white) && game.draw_offer() == Color::white);
    CHECK(game.decline_draw(Color::black) && !game.draw_offer());
    CHECK(game.offer_draw(Color::white) && game.accept_draw(Color::black));
    CHECK(game.ending() == Ending::agreement);
}

TEST(a_draw_is_claimed_now_or_with_a_move) {
    Game game = after("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
    const Move back = between("f6", "g8");
    CHECK(game.claimable_draws().empty() && game.repetitions() == 2);
    CHECK(game.claim_draw(Ending::threefold_repetition).code() == ErrorCode::no_claim);
    CHECK(game.claimable_draws(back) == std::vector{Ending::threefold_repetition});
    CHECK(game.claim_draw(Ending::threefold_repetition, back) && game.status() == Status::draw);
}

TEST(a_game_ends_once) {
    Game game, late;
    CHECK(game.resign(Color::white) && game.status() == Status::black_won);
    CHECK(game.flag_fall(Color::black).code() == ErrorCode::game_over);
    CHECK(game.play("e4").code() == ErrorCode::game_over);
    CHECK(late.flag_fall(Color::black) && late.ending() == Ending::timeout);
}

TEST(a_draw_policy_takes_effect_at_once) {
    Game game = Game::from_fen("4k3/8/8/8/8/8/8/4K3");
    CHECK(!game.has_mating_material(Color::white) && game.status() == Status::draw);
    game.set_draw_policy(DrawPolicy::on_claim);
    CHECK(game.draw_policy() == DrawPolicy::on_claim && game.status() == Status::in_progress);
}

// ---- Setting up, text and bytes

TEST(a_game_loads_a_fen_or_throws_the_explanation) {
    Game game(Rules::king_capture);
    const std::string fen = "8/8/8/8/8/8/8/R7 w - - 0 1";
    game.load_fen(fen);
    const Error refused = thrown([&] { game.load_fen("8/8 w"); });
    CHECK(refused.code() == ErrorCode::syntax && refused.what() == explain_fen("8/8 w"));
    CHECK(game.fen() == fen);
}

TEST(a_position_is_set_up_or_throws_the_explanation) {
    CHECK(Game::chess960(0).fen().substr(0, 8) == "bbqnnrkr");
    const Error bad_fen = thrown([] { (void)Game::from_fen("8/8 w"); });
    CHECK(bad_fen.code() == ErrorCode::syntax && bad_fen.what() == explain_fen("8/8 w"));

    Cells cells;
    cells[4] = "WK";
    const Error one_king = thrown([&] { (void)Game::from_board(cells); });
    CHECK(one_king.code() == ErrorCode::bad_position && one_king.what() == explain_board(cells));
    CHECK(Game::from_board(cells, Rules::king_capture).rules() == Rules::king_capture);

    const Game game;
    const std::vector<Edit> no_king = {{std::nullopt, at("e1")}};
    const Error bad_edit = thrown([&] { (void)game.edit(no_king, Color::white); });
    CHECK(bad_edit.what() == game.explain_edit(no_king, Color::white));
    const Game edited = game.edit({{black_pawn, at("a4")}}, Color::black);
    CHECK(edited.piece_at(at("a4")) == black_pawn && edited.turn() == Color::black);
}

TEST(a_bad_argument_throws) {
    Game game;
    CHECK_THROWS(bad_argument, Game(static_cast<Rules>(99)));
    CHECK_THROWS(bad_argument, Game::chess960(960));
    CHECK_THROWS(bad_argument, game.resign(static_cast<Color>(2)));
    CHECK_THROWS(bad_argument, game.play(Move::from_raw(-1)));
    CHECK_THROWS(bad_argument, game.set_tag("White", "two\nlines"));
    CHECK_THROWS(limit, game.perft(16));
    CHECK_THROWS(off_board, Square(8, 0));
    CHECK_THROWS(syntax, Square("j9"));
    CHECK_THROWS(bad_promotion, Move(at("a7"), at("a8"), PieceType::king));
}

TEST(an_error_and_a_refusal_have_a_kind) {
    CHECK(error_kind(ErrorCode::no_claim) == ErrorKind::refused_draw);
    CHECK(Game().play("e4").kind() == ErrorKind::none);
    CHECK(Game().play("e5").kind() == ErrorKind::refused_move);
    CHECK(thrown([] { (void)Game::restore({}); }).kind() == ErrorKind::bad_input);
}

TEST(a_request_throws_only_what_no_player_can_cause) {
    std::vector<ErrorCode> codes;
    for (int number = -1; number > -200; number--) {
        if (error_name(static_cast<ErrorCode>(number)) == "CHESS_ERROR_UNKNOWN") continue;
        const ErrorCode code = thrown([&] { (void)detail::verdict(number); }).code();
        // Later codes may be of either sort.
        const bool is_released = number >= -20 || (number <= -100 && number >= -111);
        if (is_released && code != ErrorCode::ok) codes.push_back(code);
    }
    CHECK(codes == std::vector{ErrorCode::bad_handle, ErrorCode::bad_argument,
                               ErrorCode::out_of_memory, ErrorCode::internal});
}

TEST(a_non_ascii_name_survives_saving) {
    const std::string name = "Ян Непомнящий, 丁立人, Réti 🐴";
    Game game = after("e4");
    game.set_tag("White", name);
    const Game restored = Game::restore(game.save());
    CHECK(restored.tag("White") == name && restored.fen() == game.fen());
}

TEST(cut_bytes_throw) {
    const auto bytes = Game().save();
    CHECK_THROWS(corrupt, Game::restore(bytes.data(), bytes.size() - 1));
    CHECK_THROWS(corrupt, Game::restore({}));
}

TEST(an_absent_tag_differs_from_an_empty_one) {
    Game game;
    game.set_tag("Site", "");
    CHECK(game.tag("Site") == "" && !game.tag("Event"));
    CHECK(game.tag_count() == 1 && game.tag_name(0) == "Site" && !game.tag_name(1));
    CHECK(game.tag_value(0) == "" && !game.tag_value(1));
    CHECK(game.remove_tag("Site") && !game.remove_tag("Site"));
}

TEST(text_with_a_nul_is_refused_and_not_cut) {
    Game game;
    CHECK(game.play("e4\0"sv).code() == ErrorCode::syntax && game.ply() == 0);
    CHECK(!game.parse_move("e4\0"sv) && !game.explain("e4\0"sv).empty());
    CHECK(!Square::parse("e4\0"sv) && !Piece::parse("WK\0"sv));
    CHECK_THROWS(bad_argument, Square("e4\0"sv));
    CHECK_THROWS(bad_argument, game.set_tag("White", "Ann\0e"sv));
    CHECK_THROWS(bad_argument, game.set_tag("White\0"sv, "Anne"));
    CHECK_THROWS(bad_argument, game.tag("White\0"sv));
    CHECK_THROWS(bad_argument, game.remove_tag("White\0"sv));
    CHECK_THROWS(bad_argument, Game::from_fen(game.fen() + '\0'));
    CHECK(!explain_fen(game.fen() + '\0').empty());
    Cells cells;
    cells[0] = "WK\0"sv;
    CHECK_THROWS(bad_argument, Game::from_board(cells, Rules::king_capture));
    CHECK(!explain_board(cells, Rules::king_capture).empty());
}

TEST(a_view_is_read_only_to_its_end) { CHECK(Game().play("e4e5"sv.substr(0, 2))); }

TEST(text_and_lists_of_every_length_come_back_whole) {
    Game game;
    game.set_draw_policy(DrawPolicy::on_claim);
    const char* const cycle[] = {"Nf3", "Nf6", "Ng1", "Ng8"};
    for (std::size_t size = 0; size < 300; size++) {
        game.set_tag("Event", std::string(size, 'x'));
        CHECK(game.tag("Event") == std::string(size, 'x') && game.history().size() == size);
        game.play(cycle[size % 4]).or_throw();
    }
}

TEST(a_read_is_whole_when_the_answer_changes_between_calls) {
    Game game;
    const std::size_t sizes[] = {200, 300, 301, 5};
    std::size_t calls = 0;
    const auto text = detail::read<std::string>([&](char* buffer, std::int32_t capacity) {
        game.set_tag("Event", std::string(sizes[calls++], 'x'));
        return chess_game_tag(game.handle().raw(), "Event", buffer, capacity);
    });
    CHECK(text == "xxxxx" && calls == 4);
}

TEST(threads_can_share_a_game) {
    const std::string brief(150, 'a'), lengthy(900, 'b');
    Game game;
    game.set_tag("Event", brief);
    std::atomic<int> torn{0};
    const auto work = [&](const std::string& value) {
        for (int i = 0; i < 2000; i++) {
            game.set_tag("Event", value);
            const auto seen = game.tag("Event");
            if (seen != brief && seen != lengthy) torn++;
        }
    };
    std::thread second(work, lengthy);
    work(brief);
    second.join();
    CHECK(torn == 0);
}

// ---- Ownership

static_assert(std::is_nothrow_move_constructible_v<Game>);
static_assert(std::is_nothrow_move_assignable_v<Game>);

TEST(a_copy_is_an_independent_game) {
    const Game game = after("e4");
    Game copy = game, assigned;
    assigned = copy;
    CHECK(copy.play("e5") && copy.ply() == 2 && game.ply() == 1 && assigned.ply() == 1);
    CHECK(live_handles() == 3);
}

TEST(a_moved_from_game_throws_until_it_is_assigned_to) {
    Game game;
    const Handle<Game> handle = game.handle();
    Game taker = std::move(game);
    CHECK(taker.handle() == handle && live_handles() == 1);
    CHECK_THROWS(bad_handle, game.turn());
    CHECK_THROWS(bad_handle, game.play("e4"));
    CHECK_THROWS(bad_handle, game.move(1, 4, 3, 4));
    CHECK_THROWS(bad_handle, game.play_moves({}));
    CHECK_THROWS(bad_handle, game.legal_moves());
    CHECK_THROWS(bad_handle, game.fen());
    CHECK_THROWS(bad_handle, taker = game);
    game = std::move(taker);
    CHECK(game.play("e4"));
}

TEST(assigning_a_game_to_itself_keeps_it) {
    Game game = after("e4");
    Game& same = game;
    game = same;
    game = std::move(same);
    CHECK(game.ply() == 1 && live_handles() == 1);
}

TEST(a_handle_passes_to_c_and_back) {
    const chess_game number = Game().release().raw();
    CHECK(chess_game_play_text(number, "e4") == CHESS_NO_PIECE);
    CHECK(Game(Handle<Game>::from_raw(number)).ply() == 1);
    CHECK(chess_game_free(number) == CHESS_ERROR_BAD_HANDLE);
}

// ---- Values

static_assert(!std::is_convertible_v<int, Square> && !std::is_convertible_v<Square, int>);
static_assert(!std::is_constructible_v<Move, Square> && !std::is_default_constructible_v<Piece>);
static_assert(Square::from_raw(0) < Square::from_raw(1));

TEST(values_give_back_their_parts) {
    const Square e4(3, 4);
    CHECK(Square::parse("E4") == e4 && e4.row() == 3 && e4.col() == 4 && e4.is_light());
    CHECK(Piece::parse("bp") == black_pawn && !Piece::parse("") && !Piece::parse("XX"));
    CHECK(black_pawn.color() == other(Color::white) && black_pawn.type() == PieceType::pawn);
    const Move move(at("e7"), at("e8"), PieceType::queen);
    CHECK(move.from() == at("e7") && move.to() == at("e8") && move.uci() == "e7e8q");
    CHECK(move.promotion() == PieceType::queen && !between("e2", "e4").promotion());
}

TEST(a_move_is_read_from_uci_without_a_game) {
    CHECK(Move::from_uci("e7e8q") == Move(at("e7"), at("e8"), PieceType::queen));
    CHECK(Move::from_uci("0000").is_null());
    CHECK_THROWS(syntax, Move::from_uci("Nf3"));
    CHECK_THROWS(bad_argument, Move::from_uci("e2e4\0"sv));
}

TEST(values_are_hashable_and_printable) {
    CHECK(std::unordered_set<Square>{at("a1"), at("a2"), Square()}.size() == 2);
    CHECK(std::hash<Piece>()(white_king) != std::hash<Piece>()(black_pawn));
    CHECK(std::hash<Move>()(Move()) != std::hash<Move>()(between("e2", "e4")));
    CHECK(std::hash<Handle<Game>>()(Game().handle()) != std::hash<Handle<Game>>()({}));
    std::ostringstream out;
    out << at("e4") << ' ' << white_king << ' ' << Move() << ' ' << Handle<Game>::from_raw(7) << ' '
        << ErrorCode::syntax;
    CHECK(out.str() == "e4 WK 0000 7 CHESS_ERROR_SYNTAX");
}

TEST(geometry_needs_no_game) {
    CHECK(is_on_board(7, 7) && !is_on_board(-1, 0));
    CHECK(share_rank(at("a1"), at("h1")) && !share_file(at("a1"), at("h1")));
    CHECK(share_file(at("a1"), at("a8")) && share_diagonal(at("a1"), at("h8")));
    CHECK(printed(squares_between(at("d4"), at("a1"))) == "c3 b2 ");
    CHECK(fits_shape(black_pawn, at("e7"), at("e5")));
    CHECK(!fits_shape(black_pawn, at("e7"), at("e5"), Rules::king_capture));
}

TEST(the_library_names_its_version_and_its_path) {
    CHECK(version() == chess_version() && cpu_path() == chess_cpu_path());
}
