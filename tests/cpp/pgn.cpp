// PGN and annotations as a user of the binding meets them.

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>

#include "fixtures.hpp"

using namespace chess;
using namespace fixtures;
using namespace std::string_view_literals;

namespace {

const std::string bad_text = "[White \"Bob\"]\n\n1. e4 e5\n2. Ke3 *";
const std::string mixed = "[White \"Réti\"]\n\n1. Nf3 {calm} (1. e4) 1-0\n\n" + bad_text +
                          "\n\n[White \"Cy\"]\n\n1. c4 *\n";

class TemporaryFile {
public:
    explicit TemporaryFile(const std::string& text) {
        std::ofstream(path, std::ios::binary) << text;
    }
    ~TemporaryFile() { std::filesystem::remove(path); }

    const std::filesystem::path path =
        std::filesystem::temp_directory_path() /
        ("échecs-" + std::to_string(std::random_device()()) + ".pgn");
};

std::string summary(PgnReader reader) {
    std::string text;
    for (const GameResult& result : reader) {
        text += result ? result.game().history_san() + ";" : "bad;";
    }
    return text;
}

template <class Action>
PgnError thrown_for_game(Action action) {
    try {
        action();
    } catch (const PgnError& error) {
        return error;
    }
    fail(__FILE__, __LINE__, "no PgnError was thrown");
}

// The manual's example.
void clean(std::istream& in, std::ostream& out, std::ostream& log) {
    for (chess::GameResult& result : chess::PgnReader(in)) {
        if (result) {
            out << result.game().pgn();
        } else {
            log << result.explanation() << '\n';
        }
    }
}

}  // namespace

// ---- Reading

static_assert(std::is_nothrow_move_constructible_v<PgnReader>);
static_assert(std::is_move_assignable_v<PgnReader>);
static_assert(!std::is_copy_constructible_v<PgnReader>);

TEST(the_manuals_example_copies_good_games_and_reports_bad_ones) {
    const std::string manual = contents("docs/cpp.md");
    const std::size_t start = manual.find("void clean(");
    const std::string example = manual.substr(start, manual.find("```", start) - start);
    CHECK(contents("tests/cpp/pgn.cpp").find(example) != std::string::npos);

    std::istringstream in(mixed);
    std::stringstream out, log;
    clean(in, out, log);
    CHECK(summary(PgnReader(out)) == "Nf3;c4;");
    CHECK(log.str().rfind("game 2, line 8, column 4: \"Ke3\"", 0) == 0);
}

TEST(a_bad_game_says_where_and_why_and_reading_goes_on) {
    std::istringstream in(mixed);
    PgnReader reader(in);
    CHECK(!reader.next()->error());

    const GameResult bad = reader.next().value();
    const PgnError error = bad.error().value();
    CHECK(!bad && bad.code() == error.code() && bad.explanation() == error.what());
    CHECK(error.place().number == 2 && error.line() == 8 && error.column() == 4);
    CHECK(error.reason() == "\"Ke3\": White has no king that can move to e3.");
    CHECK(mixed.substr(error.place().start, error.place().end - error.place().start) == bad_text);
    CHECK(thrown_for_game([&] { bad.game(); }).line() == 8);

    CHECK(reader.next()->game().tag("White") == "Cy" && reader.place().number == 3);
    CHECK(!reader.next() && !reader.peek() && !reader.skip());
}

TEST(adjacent_ranges_give_each_game_of_a_file_once) {
    const TemporaryFile file(mixed);
    CHECK(summary(PgnReader::open(file.path)) == "Nf3;bad;c4;");
    const auto size = static_cast<std::int64_t>(mixed.size());
    for (std::int64_t cut = 0; cut <= size; cut += 7) {
        const std::string first = summary(PgnReader::open_range(file.path, 0, cut));
        CHECK(first + summary(PgnReader::open_range(file.path, cut, size)) == "Nf3;bad;c4;");
    }
    CHECK_THROWS(bad_argument, PgnReader::open_range(file.path, 2, 1));
}

TEST(a_stream_of_many_blocks_is_read_whole_even_if_it_throws_at_its_end) {
    std::string text;
    for (int i = 0; i < 400; i++) text += mixed;
    std::istringstream in(text);
    in.exceptions(std::ios::failbit | std::ios::badbit);
    PgnReader reader(in);
    CHECK(std::count_if(reader.begin(), reader.end(), std::mem_fn(&GameResult::ok)) == 800);
    CHECK(reader.place().number == 1200);
}

TEST(games_are_chosen_by_their_tags_and_outlive_their_reader) {
    std::istringstream in(mixed);
    std::optional<PgnReader> reader(std::in_place, in);
    reader->set_keep(Keep::moves);
    CHECK(reader->peek() && reader->tag("White") == "Réti" && !reader->tag("Black"));
    CHECK(reader->tag_count() == 1 && reader->tag_name(0) == "White" && !reader->tag_name(1));
    CHECK(reader->tag_value(0) == "Réti" && !reader->tag_value(1));
    const Game first = reader->next().value().game();
    CHECK(reader->skip() && summary(std::move(*reader)) == "c4;");
    CHECK_THROWS(bad_handle, reader->next());
    reader.reset();
    CHECK(first.comment(1) == "" && first.variations(0).empty());
}

TEST(a_fault_of_the_whole_input_throws) {
    CHECK(thrown([] { (void)PgnReader::open("no/such.pgn"); }).explanation() ==
          "Cannot open no/such.pgn.");
    std::ifstream unopened("no/such.pgn");
    CHECK_THROWS(io, summary(PgnReader(unopened)));
    std::istringstream gzip(std::string("\x1f\x8b\x08\0\0\0\0\0\0\x03"sv));
    const Error error = thrown([&] { summary(PgnReader(gzip)); });
    CHECK(error.code() == ErrorCode::unsupported);
    CHECK(error.explanation().find("gzip") != std::string::npos);
}

TEST(a_file_that_cannot_be_read_gives_the_systems_reason) {
    const Error missing = thrown([] { (void)PgnReader::open_range("no/such.pgn", 0, 1); });
    CHECK(missing.code() == ErrorCode::io);
    CHECK(missing.system_error() == std::errc::no_such_file_or_directory);
    const Error folder = thrown([] { summary(PgnReader::open("tests")); });
    CHECK(folder.system_error() == std::errc::is_a_directory);
    CHECK(!thrown([] { (void)Game::from_pgn(bad_text); }).system_error());
}

TEST(a_reader_from_c_has_no_stream_to_take_more_from) {
    PgnReader reader(Handle<PgnReader>::from_raw(chess_reader_create()));
    CHECK_THROWS(need_input, reader.next());
}

TEST(a_bad_string_has_the_place_that_a_reader_gives) {
    const std::string text = "\n\n" + bad_text + "\n\n1. d4 *";
    std::istringstream in(text);
    const PgnError read = PgnReader(in).next()->error().value();
    const PgnError error = thrown_for_game([&] { (void)Game::from_pgn(text); });
    CHECK(error.code() == read.code() && error.explanation() == read.explanation());
    CHECK(error.reason() == read.reason() && error.place().number == 1);
    CHECK(error.line() == read.line() && error.column() == read.column());
    CHECK(error.place().start == read.place().start && error.place().end == read.place().end);
}

TEST(a_bad_game_has_its_place_in_a_string_that_is_too_long) {
    const std::string text = bad_text + "\n\n[White \"Cy\"]" + std::string(16 << 20, ' ');
    CHECK(thrown_for_game([&] { (void)Game::from_pgn(text); }).line() == 4);
}

TEST(no_game_or_a_second_game_is_not_a_bad_game) {
    for (const char* text : {"", "1. e4 * 1. d4 *", "1. e4 * 1. Ke2 *"}) {
        try {
            (void)Game::from_pgn(text);
            CHECK(false);
        } catch (const Error& error) {
            CHECK(!dynamic_cast<const PgnError*>(&error) && error.what() == explain_pgn(text));
        }
    }
}

TEST(a_string_must_hold_one_good_game) {
    CHECK(Game::from_pgn("1. e4 1-0").ending() == Ending::recorded && explain_pgn("e4") == "");
    const PgnError error = thrown_for_game([] { (void)Game::from_pgn(bad_text); });
    CHECK(error.line() == 4 && error.explanation() == explain_pgn(bad_text));
    CHECK_THROWS(not_found, Game::from_pgn(""));
    CHECK_THROWS(syntax, Game::from_pgn("1. e4 * 1. d4 *"));
    CHECK_THROWS(bad_argument, Game::from_pgn("1. e4\0 e5"sv));
}

// ---- Annotations

TEST(annotations_survive_pgn) {
    Game game = after("e4 e5");
    game.set_comment(1, "Très bien");
    game.set_nags(1, {1, 14});
    game.set_metric(1, Metric::clock, 5'000'000'000);
    const Line sicilian = game.add_variation(1, {between("c7", "c5")}).value();
    game.extend_variation(sicilian, between("g1", "f3")).or_throw();
    game.set_metric(3, Metric::eval, -25, sicilian);

    const Game read = Game::from_pgn(game.pgn());
    CHECK(read.comment(1).find("Très bien") != std::string::npos);
    CHECK(printed(read.nags(1)) == "1 14 " && read.metric(1, Metric::clock) == 5'000'000'000);
    const Line line = read.variations(1).at(0);
    CHECK(line != main_line && printed(read.variation_moves(line)) == "c7c5 g1f3 ");
    CHECK(read.metric(3, Metric::eval, line) == -25 && !read.metric(3, Metric::mate, line));
    CHECK(read.follow_variation(line).history_san() == "e4 c5 Nf3");
}

TEST(annotations_can_be_removed) {
    Game game = Game::from_pgn("1. e4! {[%emt 0:00:02] fast} (1. d4) *");
    CHECK(game.remove_metric(1, Metric::elapsed) && !game.remove_metric(1, Metric::elapsed));
    CHECK(game.comment(1) == "fast");
    game.set_comment(1, "");
    game.set_nags(1, {});
    game.remove_variation(game.variations(0).at(0));
    CHECK(game.pgn() == after("e4").pgn());
}

TEST(a_bad_annotation_is_refused) {
    Game game = Game::from_pgn("1. e4 {[%clk soon]} *");
    CHECK_THROWS(syntax, game.metric(1, Metric::clock));
    CHECK_THROWS(not_found, game.metric(2, Metric::clock));
    CHECK_THROWS(not_found, game.remove_metric(1, Metric::clock, Line::from_raw(9)));
    CHECK_THROWS(bad_argument, game.set_nags(1, {256}));
    CHECK_THROWS(bad_argument, game.set_comment(1, "a\0b"sv));
    CHECK(game.add_variation(0, {between("e7", "e5")}).code() == ErrorCode::wrong_turn);
    CHECK(game.variations(0).empty());
}

TEST(a_null_move_has_no_piece_and_no_squares) {
    Game game = Game::from_pgn("1. e4 -- 2. d4 *");
    const MoveFacts facts = game.describe_at(1).value();
    CHECK(facts.move.is_null() && !facts.piece && !facts.from && !facts.to);
    CHECK(!game.undo()->is_null() && game.undo() == Move() && game.redo() == Move());
    CHECK(game.add_variation(0, {Move()}).ok());
}

TEST(a_reader_takes_settings_and_says_what_it_forgave) {
    const std::string text = "[White \"\xdf\xed\"]\n1. Sf3 d5 3. d4 *";
    for (const bool strict : {false, true}) {
        std::istringstream in(text);
        PgnReader reader(in);
        reader.set_encoding("windows-1251");
        reader.set_piece_letters("KDTLS");
        reader.set_strict(strict);
        const GameResult result = reader.next().value();
        const Game game = strict ? reader.partial_game() : result.game();
        CHECK(result.ok() != strict && game.tag("White") == "Ян" && game.ply() == 3 - strict);
        if (strict) continue;
        const PgnWarning warning = game.warnings().at(0);
        CHECK(warning.line == 2 && warning.column == 11 && warning.reason.find("\"3.\"") == 0);
    }
}

TEST(an_epd_record_is_read_and_written) {
    const std::string mate = "7k/8/6K1/8/8/8/8/R7 w - -";
    const Epd epd(mate + " id \"a; b\"; bm a1a8");
    CHECK(printed(epd.opcodes()) == "bm id " && epd.operand("id") == "a; b" && !epd.operand("am"));
    CHECK(printed(epd.moves("bm")) == "a1a8 " && epd.game().epd() == mate);
    CHECK(Epd(mate).with_operand("id", "a; b").with_operand("bm", "Ra8") == epd);
    CHECK(epd.text() == mate + " bm Ra8#; id \"a; b\";");
    CHECK_THROWS(no_such_move, Epd(mate + " bm Qa8;"));
    CHECK(thrown([&] { (void)epd.with_operand("ce", "much"); }).explanation().find("ce") == 11);
}
