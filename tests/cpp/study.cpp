// Studies, and the nodes of a tree.

#include "fixtures.hpp"

using namespace chess;
using namespace fixtures;

namespace {

const char* const record =
    "1. e4 $1 {best [%clk 0:01:00]} (1. d4) {Or} e5 (1... c5 2. Nf3) (1... e6) 1-0";

}  // namespace

TEST(nodes_give_each_move_with_its_annotations) {
    const Game game = Game::from_pgn(record);
    std::string found;
    for (const Node& node : game.nodes()) {
        found += node.prose_before + " " + node.san + " " + printed(node.nags) + node.prose + "|";
    }
    CHECK(found == " e4 1 best|Or e5 |");
    const Node c5 = game.tree().at(3);
    CHECK(c5.move == between("c7", "c5") && c5.color == Color::black && c5.move_number == 1);
    CHECK(c5.ply == 2 && c5.depth == 1 && c5.branches_from == main_line);
    CHECK(!game.nodes(c5.line).at(1).branches_from && Game().tree().empty());
}

TEST(arrows_and_commands_leave_the_prose) {
    Game game = Game::from_pgn(record);
    const std::vector<Arrow> arrows{{ArrowColor::red, at("g1"), at("f3")}};
    game.set_arrows(1, arrows);
    CHECK(game.arrows(1) == arrows && game.command(1, "cal") == "Rg1f3" && !game.command(2, "cal"));
    CHECK(game.remove_command(1, "clk") && game.comment(1) == "[%cal Rg1f3] best Or");
}

TEST(a_study_is_walked_and_rearranged) {
    Game game = Game::from_pgn(record);
    const Node last = game.tree().at(4);
    CHECK_THROWS(wrong_mode, game.go_to_line(last.line, last.ply));
    game.set_mode(Mode::study);
    CHECK(game.go_to_line(last.line, last.ply) && game.play("--") && game.line() == last.line);
    CHECK(game.shift_variation(last.line, 1) && !game.shift_variation(last.line, 1));
    game.promote_variation(last.line);
    CHECK(game.merge(after("c4")) && game.merge(Game::chess960(0)).code() == ErrorCode::wrong_start);
    CHECK(game.line() == main_line && game.result() == Status::white_won);
    const char* wanted = "1. e4 ( 1. d4 ) ( 1. c4 ) 1... c5 ( 1... e5 ) ( 1... e6 ) 2. Nf3 -- 1-0";
    CHECK(game.export_pgn(Scope::tree, Detail::moves).find(wanted) != std::string::npos);
}
