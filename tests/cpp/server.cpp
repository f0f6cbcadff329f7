// What a game server uses: clocks, requests, the arbiter, and who can still win.

#include "fixtures.hpp"

using namespace chess;
using namespace fixtures;

TEST(a_timed_game_runs_to_a_flag_fall) {
    Game game;
    CHECK(!game.time_left(Color::white) && !game.deadline());
    CHECK_THROWS(no_clock, game.start_clock(0));
    CHECK_THROWS(syntax, game.set_time_control("5 min"));
    CHECK(explain_time_control("5 min").rfind("\"5 min\": ", 0) == 0);
    game.set_time_control("180+2");
    game.start_clock(-185010);
    CHECK(game.set_time(-180010) == Status::in_progress && game.play("e4"));
    CHECK(game.time_left(Color::white) == 177000 && game.deadline() == -10);
    CHECK(game.pause_clock(0) == Status::white_won && game.reopen() && !game.reopen());
    game.add_time(Color::black, 15000);
    CHECK(game.time_left(Color::black) == 15000 && game.abort() && !game.abort());
}

TEST(a_request_names_its_side_and_its_revision) {
    Game game;
    const Move e4 = between("e2", "e4");
    CHECK(!game.revision() && game.premove_targets(at("g8")).size() == 3);
    game.track_revisions();
    CHECK(game.play_as(Color::black, e4).code() == ErrorCode::wrong_turn);
    CHECK(game.play_at_revision(7, Color::white, e4).code() == ErrorCode::wrong_revision);
    CHECK(game.play_at_revision(*game.revision(), Color::white, e4));
    CHECK(!game.claim_or_offer_draw(Color::black, Ending::fifty_moves).value());
    CHECK(game.draw_offer() == Color::black);
}

TEST(a_helpmate_proves_that_a_side_can_win) {
    Game game = Game::from_fen("4k3/8/8/8/8/8/8/R3K3 w");
    CHECK(game.can_win(Color::white, 100000) && !game.helpmate(Color::black, 100000));
    CHECK_THROWS(limit, game.can_win(Color::white, 1));
    CHECK(game.play_moves(*game.helpmate(Color::white, 100000)));
    CHECK(game.ending() == Ending::checkmate);
    game.adjudicate(Status::draw);
    CHECK(game.ending() == Ending::adjudication);
}
