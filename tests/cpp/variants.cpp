// Drops, promotions to a king, explosions and counts of checks.

#include "fixtures.hpp"

using namespace chess;
using namespace fixtures;

TEST(a_rule_set_is_found_by_its_name) {
    CHECK(rules_pgn_name(parse_rules("threeCheck")) == "Three-check");
    CHECK_THROWS(unsupported, parse_rules("Suicide"));
    CHECK(rules_of_fen("1r2k3/8/8/8/8/8/8/4K3 w b") == Rules::chess960);
}

TEST(a_capture_can_be_dropped) {
    Game game(Rules::crazyhouse);
    CHECK(game.play("e4") && game.play("d5") && game.play("exd5") && game.play("Qxd5"));
    const Move drop = Move::drop(PieceType::pawn, at("e4"));
    CHECK(drop.uci() == "P@e4" && drop.dropped() == PieceType::pawn);
    CHECK(game.pocket(Color::white, PieceType::pawn) == 1);
    CHECK(game.pocketed_at(2) == Piece(Color::white, PieceType::pawn));
    CHECK(game.legal_drops(PieceType::pawn).size() == 33 && game.play(drop));
    CHECK(game.play("N@f6").code() == ErrorCode::not_in_pocket);
}

TEST(a_promotion_to_a_king_has_a_factory_of_its_own) {
    CHECK_THROWS(bad_promotion, Move(at("a7"), at("a8"), PieceType::king));
    const Game game = Game::from_fen("8/P7/8/8/8/8/8/7k w", Rules::antichess);
    CHECK(game.san(Move::king_promotion(at("a7"), at("a8"))) == "a8=K");
}

TEST(an_explosion_lists_its_pieces) {
    Game game = Game::from_fen("3nk3/8/8/8/8/8/8/3R3K w", Rules::atomic);
    CHECK(game.explosion(between("d1", "d8")).size() == 3);
    CHECK_THROWS(wrong_shape, game.explosion(between("d1", "e2")));
    CHECK(game.play("Rxd8") && game.ending() == Ending::variant);
    CHECK(game.explosion_at(0).back().square == at("e8"));
}

TEST(checks_are_counted_only_in_three_check) {
    CHECK(Game(Rules::three_check).remaining_checks(Color::white) == 3);
    CHECK(!Game().remaining_checks(Color::white));
}
