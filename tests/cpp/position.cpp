// Positions, and the questions about one.

#include <map>
#include <unordered_set>

#include "fixtures.hpp"

using namespace chess;
using namespace fixtures;

namespace {

// The manual's example.
bool transposes() {
    chess::Game first, second;
    first.play_moves({"Nf3", "d5", "d4"}).or_throw();
    second.play_moves({"d4", "d5", "Nf3"}).or_throw();
    const std::unordered_set<chess::Position> seen = {first.position()};
    return seen.count(second.position()) == 1;
}

}  // namespace

static_assert(std::is_trivially_copyable_v<Position> && !std::is_default_constructible_v<Position>);

TEST(the_manuals_example_finds_a_transposition) {
    const std::string manual = contents("docs/cpp.md");
    const std::size_t start = manual.find("bool transposes(");
    const std::string example = manual.substr(start, manual.find("```", start) - start);
    CHECK(contents("tests/cpp/position.cpp").find(example) != std::string::npos);
    CHECK(transposes());
}

TEST(positions_are_ordered_keys) {
    std::map<Position, int> counts;
    for (const char* line : {"", "Nf3 Nf6 Ng1 Ng8", "e4"}) counts[after(line).position()]++;
    CHECK(counts.size() == 2 && counts.at(Game().position()) == 2);
    const Position low = counts.begin()->first, high = counts.rbegin()->first;
    CHECK(low != high && low < high && low <= high && high > low && high >= low);
    CHECK(std::hash<Position>()(low) != std::hash<Position>()(high));
    CHECK(Game().position() != Game(Rules::king_capture).position());
}

TEST(a_position_is_stored_and_made_into_a_game_again) {
    const Position position = after("e4 a6 e5 d5").position();
    std::vector<std::uint8_t> bytes = position.bytes();
    CHECK(Position::from_bytes(bytes) == position);
    CHECK(Game::from_position(position).play("exd6"));
    bytes.pop_back();
    CHECK_THROWS(corrupt, Position::from_bytes(bytes));
    CHECK_THROWS(corrupt, Position::from_bytes({}));
    CHECK_THROWS(corrupt, Position::from_bytes(std::vector<std::uint8_t>(1000)));
}

TEST(the_board_gives_its_rights_kings_and_bitboards) {
    const Game game = Game::from_fen("5k2/8/8/3pP3/8/8/8/4K2R w K d6");
    CHECK(game.has_castling_right(Color::white, Wing::kingside));
    CHECK(!game.has_castling_right(Color::white, Wing::queenside));
    CHECK(game.castling_rook(Color::white, Wing::kingside) == at("h1"));
    CHECK(!game.castling_rook(Color::black, Wing::kingside));
    CHECK(game.en_passant_square() == at("d6") && !Game().en_passant_square());
    CHECK(game.king_square(Color::black) == at("f8"));
    CHECK(!Game::from_fen("8/8/8/8/8/8/8/K7", Rules::king_capture).king_square(Color::black));
    CHECK(Game().bitboard(Color::black, PieceType::rook) == 0x8100000000000000);
}

TEST(checks_and_captures_are_asked_of_a_legal_move) {
    const Game game = after("e4 f5");
    const Move check = between("d1", "h5"), capture = between("e4", "f5");
    CHECK(!game.is_check() && after("e4 f5 Qh5").is_check());
    CHECK(game.gives_check(check) && !game.gives_check(capture));
    CHECK(game.is_capture(capture) && !game.is_capture(check));
    const Move blocked = between("a1", "a4");
    CHECK(thrown([&] { game.is_capture(blocked); }).what() == game.explain(blocked));
    CHECK_THROWS(path_blocked, game.gives_check(blocked));
}
