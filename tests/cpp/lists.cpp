// Lists of moves and of their texts.

#include "fixtures.hpp"

using namespace chess;
using namespace fixtures;
using namespace std::string_literals;

TEST(texts_are_played_from_any_list_of_strings) {
    Game game;
    CHECK(game.play_moves({"e4", "e7e5"}) && game.play_moves({"Nf3"s}));
    CHECK(game.play_moves(std::vector<std::string>{"Nc6"}));
    CHECK(game.play_moves(std::vector<std::string_view>{"Bb5", "a6"}));
    CHECK(game.play_moves(std::vector<const char*>()));
    CHECK(game.history_san() == "e4 e5 Nf3 Nc6 Bb5 a6");
}

TEST(braces_without_a_text_are_a_list_of_moves) {
    Game game;
    CHECK(game.play_moves({}) && game.play_moves({{at("e2"), at("e4")}}));
    CHECK(game.variation_moves(game.add_variation(0, {{}}).value()) == std::vector{Move()});
}

TEST(a_refused_text_is_named_and_nothing_is_played) {
    Game game;
    const LineResult refused = game.play_moves({"e4", "e5", "Ke3"});
    CHECK(refused.refused_index() == 2u && refused.code() == after("e4 e5").play("Ke3").code());
    CHECK(refused.explanation() == after("e4 e5").explain("Ke3") && game.ply() == 0);
    CHECK(game.explain_texts(end_of_line, {"e4", "e5", "Ke3"}) == refused.explanation());
    const Game taker = std::move(game);
    CHECK_THROWS(bad_handle, game.play_moves({"e4"}));
}

TEST(a_text_with_a_nul_is_refused_in_its_turn) {
    Game game;
    const LineResult cut = game.play_moves({"e4"s, "e5\0"s, "Nf3"s});
    CHECK(cut.code() == ErrorCode::syntax && cut.refused_index() == 1u && game.ply() == 0);
    CHECK(cut.explanation() == game.explain_texts(end_of_line, {"e4", "e5\0"s}));
    CHECK(game.play_moves({"e5"s, "e5\0"s}).refused_index() == 0u);
}

TEST(texts_are_parsed_without_being_played) {
    const Game game = after("e4");
    CHECK(printed(game.parse_moves(end_of_line, {"e5", "Nf3"}).value()) == "e7e5 g1f3 ");
    CHECK(printed(game.parse_moves(0, {"d4", "--"}).value()) == "d2d4 0000 " && game.ply() == 1);
    CHECK_THROWS(syntax, game.parse_moves(0, {"d4", "?"}).value());
}

TEST(a_variation_is_added_from_texts) {
    Game game = after("e4 e5");
    const Line outer = game.add_variation(1, {"c5", "Nf3"}).value();
    const Line inner = game.add_variation(2, std::vector{"c3"s}, outer).value();
    CHECK(game.follow_variation(inner).history_san() == "e4 c5 c3");
    CHECK(game.add_variation(1, {"c5", "Ke3"}).explanation() == after("e4 c5").explain("Ke3"));
    CHECK(game.add_variation(9, {"c5"}).code() == ErrorCode::not_found);
}

TEST(a_refused_move_of_a_variation_is_explained) {
    Game game = after("e4 e5 Qh5 Nc6");
    const Move pinned = between("f7", "f6");
    const std::string why = game.clone_at(3).explain(pinned);
    CHECK(game.add_variation(3, {pinned}).explanation() == why);
    CHECK(game.explain_moves(3, {pinned}) == why);
    const Line line = game.add_variation(2, {between("d1", "h5")}).value();
    CHECK(game.extend_variation(line, pinned).explanation() == why);
}

TEST(a_missing_ply_is_not_blamed_on_a_move) {
    const Result<Line> refused = Game().add_variation(0, {between("e2", "e5")});
    CHECK(refused.code() == ErrorCode::not_found);
    CHECK(refused.explanation() == error_message(ErrorCode::not_found));
}

TEST(explaining_a_refused_list_keeps_what_can_be_redone) {
    Game game = after("e4 e5");
    CHECK(game.go_to(0) && !game.play_moves({between("d2", "d4"), between("d7", "d4")}));
    CHECK(!game.play_moves({"d4", "d4"}) && game.redo() == between("e2", "e4"));
}
