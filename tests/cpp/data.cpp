// Tables, batches and pictures, as a user of the binding meets them.

#include <sstream>
#include <string>
#include <vector>

#include "fixtures.hpp"

using namespace chess;
using namespace fixtures;

TEST(a_reader_gives_rows_and_goes_on_after_a_bad_game) {
    std::istringstream text("[A \"x\"] e4 {[%clk 0:01]} e5 *\n[A \"x\"] Ke2 *\n[A \"y\"] d4 *");
    PgnReader reader(text);
    reader.add_filter("A", Comparison::equal, {"x"});
    reader.set_rows(Rows::positions);
    reader.set_threads(2);
    const int clock = reader.add_column("clock"), san = reader.add_column("san");
    CHECK(fails(ErrorCode::own_piece, "game 2", [&] { reader.read_rows(9); }));
    CHECK(reader.read_rows(9) && reader.row_count() == 2);
    CHECK(reader.column_numbers(clock) == std::vector<std::int64_t>{1000, 0});
    CHECK(reader.column_presence(clock) == std::vector<std::uint8_t>{1, 0});
    CHECK(reader.column_type(san) == ColumnType::text);
    CHECK(reader.column_bytes(san) == std::vector<std::uint8_t>{'e', '4', 'e', '5'});
    CHECK(!reader.read_rows(9));
}

TEST(a_batch_steps_its_games_and_says_which_is_refused) {
    Batch batch;
    batch.add_game(after("f3 e5 g4"));
    batch.add_fens({"k7/8/8/8/8/8/8/KR6"});
    CHECK(fails(ErrorCode::syntax, "FEN 0: ", [&] { batch.add_fens({"8/8"}); }));
    const int mate = *between("d8", "h4").index();
    CHECK(Move::from_index(mate) == between("d8", "h4"));
    CHECK(batch.planes().size() == 2 * standard_planes * 64 && batch.masks().at(mate) == 1);
    CHECK(fails(ErrorCode::empty_square, "Game 1: ", [&] { batch.step({mate, mate}); }));
    batch.step({mate, -1});
    CHECK(batch.statuses() == std::vector<Status>{Status::black_won, Status::in_progress});
    CHECK(batch.restart_finished() == 1 && batch.game(0).ply() == 3);
}

TEST(a_picture_shows_what_its_options_ask_for) {
    const Game game = after("e4");
    SvgOptions options;
    options.last_move = false;
    options.arrows = {{ArrowColor::red, at("e7"), at("e5")}};
    CHECK(game.svg().find("last-move e4") != std::string::npos);
    CHECK(game.svg(options).find("last-move") == std::string::npos);
    CHECK(game.svg(options).find("arrow e7e5") != std::string::npos);
}
