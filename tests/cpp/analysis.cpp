// Analysis, outside engines and look-ups, as a user of the binding meets them.

#include <chrono>
#include <string>

#include "fixtures.hpp"

using namespace chess;
using namespace fixtures;
using namespace std::chrono_literals;

TEST(a_player_gives_several_lines_and_reviews_a_game) {
    Player player = Player::rated(1800);
    CHECK(player.rating() == 1800 && !Player(1).rating() && player.options().empty());
    Game game = Game::from_pgn("1. f3 e5 2. g4");
    player.set_lines(2);
    player.set_candidates({game.parse_move("Qh4").value(), game.parse_move("a6").value()});
    const Move best = player.choose(game);
    const auto lines = player.lines();
    CHECK(lines.size() == 2 && lines[0].moves[0] == best && lines[1].moves == player.line(1));
    CHECK(game.numbered_san(lines[0].moves) == "2... Qh4#" && lines[1].depth > 0);
    CHECK(lines[0].score->number() == 99999 && lines[0].white_score->expectation() == 0);

    CHECK(player.review_range(game, 0, 1) == 1 && player.review(game, 1h) == 3);
    CHECK(player.review_progress() == 1000 && game.nags(3) == std::vector<int>{4});
}

TEST(an_outside_engine_is_a_player) {
    Player engine = Player::open_uci("tests/data/engine.sh", {"plays-illegally"});
    engine.set_option("style", "risky");
    engine.set_timeout(1min);
    const auto options = engine.options();
    CHECK(engine.name() == "Pretend Engine 1.0" && options.size() == 6);
    CHECK(options[0].type == OptionType::spin && options[0].maximum == 64 && !options[3].minimum);
    CHECK(options[3].value == "Risky" && options[3].choices.at(0) == "Very Solid");
    CHECK(fails(ErrorCode::engine_move, "illegal", [&] { (void)engine.choose(Game()); }));
    CHECK(fails(ErrorCode::engine_ended, "true: ", [] { (void)Player::open_uci("true"); }));
}

TEST(a_book_is_read_made_and_played_from) {
    const Game start;
    const auto moves = Book::open("tests/data/book.bin").moves(start);
    CHECK(moves.size() == 2 && start.san(moves[0].move) == "e4" && moves[0].weight == 3);
    CHECK(fails(ErrorCode::io, "no-book: ", [] { (void)Book::open("no-book"); }));
    Book made;
    CHECK(!made.choose(start, 1));
    made.add_game(Game::from_pgn("1. a3 1-0"), 10);
    Player player(5);
    player.set_book(Book::from_bytes(made.save()));
    CHECK(start.san(player.choose(start)) == "a3" && !player.lines().at(0).score);
}

TEST(openings_have_names_and_endings_have_results) {
    Openings openings = Openings::open("tests/data/openings.tsv");
    const Game game = Game::from_pgn("1. Nf3 e5 2. e4 a6");
    CHECK(openings.eco(game) == "C40" && openings.ply(game) == 3 && !openings.name(Game()));
    CHECK(fails(ErrorCode::syntax, "tabs", [&] { openings.add_bytes({'x'}); }));

    const Tablebase tables = Tablebase::open("tests/data/syzygy");
    const Game ending = Game::from_fen("7k/8/6K1/8/8/8/8/R7 w");
    CHECK(tables.wdl(ending) == 2 && tables.dtz(ending) == 1);
    CHECK(ending.san(tables.best_move(ending)) == "Ra8#");
    CHECK(fails(ErrorCode::not_found, "", [&] { (void)Tablebase().wdl(ending); }));
    Player(1).set_tablebase(tables);
}
