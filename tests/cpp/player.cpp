// The computer player as a user of the binding meets it.

#include <chrono>
#include <future>
#include <optional>

#include "fixtures.hpp"

using namespace chess;
using namespace fixtures;
using namespace std::chrono_literals;

namespace {

// The strongest level has no limit, so on a new game only a stop ends its search.
Player tireless() {
    Player player(Player::max_level);
    player.set_table_size(1);
    return player;
}

void await_depth(const Player& player, const Search& search, int depth) {
    while (player.depth() < depth) CHECK(!search.wait_for(1ms));
}

// The manual's example.
chess::Move think(chess::Player& player, const chess::Game& game, int depth, std::ostream& log) {
    chess::Search search = player.start(game, std::chrono::seconds(30));
    while (!search.wait_for(std::chrono::milliseconds(10))) {
        log << "depth " << player.depth() << ", " << player.nodes() << " nodes\n";
        if (player.depth() >= depth) search.stop();
    }
    return search.result();
}

}  // namespace

TEST(the_manuals_search_example_gives_a_legal_move) {
    const std::string manual = contents("docs/cpp.md");
    const std::size_t start = manual.find("chess::Move think(");
    CHECK(start != std::string::npos);
    const std::string example = manual.substr(start, manual.find("```", start) - start);
    CHECK(contents("tests/cpp/player.cpp").find(example) != std::string::npos);

    Player player = tireless();
    std::ostringstream log;
    CHECK(Game().play(think(player, Game(), 1, log)));
}

TEST(a_player_finds_a_mate_and_does_not_play_it) {
    const Game game = after("f3 e5 g4");
    Player player = tireless();
    CHECK(player.depth() == 0 && !player.score() && player.best_line().empty());
    player.set_max_depth(3);
    CHECK(player.choose(game) == between("d8", "h4"));
    CHECK(game.ply() == 3);
    CHECK(player.score() == Score{ScoreKind::mate, 1});
    CHECK(player.score() != Score{ScoreKind::centipawns, 1});
    CHECK(printed(player.best_line()) == "d8h4 ");
    CHECK(player.depth() > 0 && player.nodes() > 0);
}

TEST(each_limit_ends_a_search) {
    const Game game;
    Player player = tireless();
    CHECK(game.check_move(player.choose(game, 2ms)));
    CHECK(game.check_move(player.choose(game, 0ms)));
    player.set_clock(20ms, 1ms, 10);
    CHECK(game.check_move(player.choose(game)));
    player.set_max_depth(2);
    CHECK(game.check_move(player.choose(game)) && player.depth() == 2);
    player.set_max_depth(0);
    player.set_max_nodes(500);
    CHECK(game.check_move(player.choose(game)));
}

TEST(an_inline_search_takes_turns_with_the_others) {
    Player player = tireless();
    CHECK(Game().play(player.choose_inline(Game(), 0ms)));
    Search search = player.start(Game());
    CHECK_THROWS(busy, player.choose_inline(Game()));
    CHECK(search.stop() && Game().play(search.result()));
    player.set_max_depth(2);
    CHECK(player.choose_inline(after("f3 e5 g4")) == between("d8", "h4"));
}

TEST(a_seed_and_a_node_limit_repeat_a_game) {
    const auto opening = [] {
        Game game;
        Player player(Player::min_level);
        player.set_seed(-7);
        player.set_max_nodes(200);
        for (int ply = 0; ply < 4; ply++) game.play(player.choose(game)).or_throw();
        return game.history_san();
    };
    CHECK(opening() == opening());
}

TEST(a_player_refuses_what_is_out_of_range) {
    CHECK_THROWS(bad_argument, Player(Player::min_level - 1));
    CHECK_THROWS(bad_argument, Player(Player::max_level + 1));
    Player player(2);
    CHECK_THROWS(bad_argument, player.choose(Game(), -1ms));
    CHECK_THROWS(bad_argument, player.choose(Game(), std::chrono::milliseconds(1LL << 32)));
    CHECK_THROWS(bad_argument, player.set_clock(-1s));
    CHECK_THROWS(bad_argument, player.set_max_depth(-1));
    CHECK_THROWS(bad_argument, player.set_table_size(0));
    CHECK_THROWS(game_over, player.choose(after("f3 e5 g4 Qh4")));
    CHECK(player.level() == 2 && Game().play(player.choose(Game())));
}

TEST(a_stop_straight_after_the_start_is_never_lost) {
    Player player = tireless();
    for (int round = 0; round < 20; round++) {
        Search search = player.start(Game());
        CHECK(search.stop());
        CHECK(Game().play(search.result()) && search.done());
    }
}

TEST(a_running_search_can_be_read_and_leaves_its_game_usable) {
    Game game;
    Player player = tireless();
    const Search search = player.start(game);
    CHECK(game.play("e4"));
    await_depth(player, search, 2);
    CHECK(player.nodes() > 0 && player.score().value().kind == ScoreKind::centipawns);
    CHECK(Game().play_moves(player.best_line()));
    CHECK_THROWS(busy, player.choose(game));
    CHECK_THROWS(busy, player.set_seed(1));
    CHECK(player.stop());
    const Move move = search.result();
    CHECK(move == player.best_line().at(0) && !player.stop());
}

TEST(a_finished_search_cannot_stop_a_later_one) {
    Player player = tireless();
    std::optional<Search> first = player.start(Game(), 1ms);
    CHECK(Game().play(first->result()));
    Search second = player.start(Game());
    CHECK(!first->stop());
    first.reset();
    await_depth(player, second, player.depth() + 2);
    CHECK(second.stop());
}

TEST(another_thread_can_stop_a_search_that_is_awaited) {
    Player player = tireless();
    Search search = player.start(Game());
    auto stopped = std::async(std::launch::async, [&] { return search.stop(); });
    CHECK(Game().play(search.result()) && stopped.get());
}

TEST(destroying_a_search_leaves_the_player_free_for_the_next) {
    Player player = tireless();
    for (int round = 0; round < 5; round++) CHECK(!player.start(Game()).done());
    CHECK(!player.stop());
}

TEST(destroying_a_player_ends_its_search) {
    const Search search = tireless().start(Game());
    CHECK_THROWS(bad_handle, search.result());
}

TEST(a_wait_takes_any_time) {
    Player player = tireless();
    Search search = player.start(Game());
    CHECK(!search.wait_for(-1s) && search.stop());
    CHECK(search.wait_for(std::chrono::milliseconds::max()));
}

TEST(assigning_to_a_search_ends_it) {
    Player first = tireless(), second = tireless();
    Search search = first.start(Game());
    search = second.start(Game());
    CHECK(!first.stop() && search.stop());
}

TEST(a_player_and_a_search_pass_to_c_and_back) {
    Player player(tireless().release());
    const chess_search number = player.start(Game()).release().raw();
    CHECK(chess_search_stop(number) == 1);
    CHECK(Game().play(Search(Handle<Search>::from_raw(number)).result()));
}

TEST(moving_a_player_or_a_search_hands_it_over) {
    Player player = tireless();
    Search search = player.start(Game());
    Player new_player = std::move(player);
    Search new_search = std::move(search);
    CHECK_THROWS(bad_handle, player.start(Game()));
    CHECK_THROWS(bad_handle, search.result());
    CHECK_THROWS(busy, new_player.start(Game()));
    CHECK(new_search.stop() && Game().play(new_search.result()));
}
