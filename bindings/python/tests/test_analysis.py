import sys

import pytest
from libchess import (
    Book,
    ClosedError,
    EngineError,
    Game,
    InputError,
    Move,
    NotFoundError,
    Openings,
    OptionType,
    Player,
    Tablebase,
)


@pytest.fixture
def data(repository):
    return repository / "tests/data"


def test_a_player_gives_several_lines():
    player, game = Player.rated(1800), Game.from_pgn("1. f3 e5 2. g4")
    assert (type(player), player.rating, Player(1).rating) == (Player, 1800, None)
    player.set_lines(2)
    player.set_candidates(map(game.parse_move, ["a6", "Qh4"]))
    best = player.choose(game)
    first, second = player.lines
    assert (first.moves, game.numbered_san(first.moves)) == ([best], "2... Qh4#")
    assert (first.score.number, first.white_score.expectation) == (99_999, 0)
    assert (second.moves, second.depth) == (player.line(1), player.depth)


def test_a_review_tells_its_progress_and_ends_on_an_exception():
    player, game, heard = Player(10), Game.from_pgn("1. f3 e5 2. g4"), []

    def interrupt(_):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        player.review(game, seconds=1000, progress=interrupt)
    with pytest.raises(InputError, match="needs a time"):
        player.review(game)
    player.set_max_depth(3)
    assert player.review(game, start=1, end=2) == 1
    assert player.review(game, progress=heard.append) == 3
    assert (heard[-1], game.nags(3)) == (1000, [4])


@pytest.mark.skipif(sys.platform == "win32", reason="the engine is a shell script")
def test_an_outside_engine_is_a_player(data, game):
    with Player.open_uci(data / "engine.sh", "plays-illegally") as engine:
        engine.set_option("own book", True)
        engine.set_option("Hash", 32)
        engine.set_option("Clear Hash")
        engine.set_timeout(seconds=60)
        assert engine.name() == "Pretend Engine 1.0"
        assert engine.options["Hash"] == ("Hash", OptionType.SPIN, "32", 1, 64, [])
        assert engine.options["Own Book"].value == "true"
        assert engine.options["Style"].choices == ["Very Solid", "Risky"]
        with pytest.raises(NotFoundError, match="Colour"):
            engine.set_option("Colour", 1)
        with pytest.raises(EngineError, match="illegal"):
            engine.choose(game)


@pytest.mark.parametrize("open_", [Book.open, Openings.open, Tablebase.open, Player.open_uci])
def test_a_missing_file_is_pythons_own_error(open_):
    with pytest.raises(FileNotFoundError) as caught:
        open_("no-such-file")
    assert caught.value.filename == "no-such-file"


def test_a_folder_is_no_book(data):
    with pytest.raises(OSError, match="syzygy: "):
        Book.open(data / "syzygy")


def test_a_book_is_read_made_and_played_from(data, game):
    weights = Book.open(data / "book.bin").moves(game)
    assert [(game.san(move), weight) for move, weight in weights.items()] == [("e4", 3), ("d4", 1)]
    player = Player(5)
    with Book() as made:
        assert made.choose(game, 1) is None
        made.add_game(Game.from_pgn("1. a3 1-0"), 10)
        player.set_book(Book.from_bytes(made.save()))
    assert (player.choose(game), player.lines[0].score) == (Move("a2", "a3"), None)
    with pytest.raises(ClosedError):
        player.set_book(made)
    with pytest.raises(InputError, match=r"openings\.tsv: "):
        Book.open(str(data / "openings.tsv"))


def test_openings_have_names(data, game):
    openings, reti = Openings.open(data / "openings.tsv"), Game.from_pgn("c4 d5 Nf3 a6")
    assert (openings.eco(reti), openings.name(reti), openings.ply(reti)) == (
        "A09",
        "Réti Opening",
        3,
    )
    assert openings.name(game) is None
    with pytest.raises(InputError, match="row 2: "):
        openings.add_bytes(b"eco\tname\tpgn\nA00\tBad\te5")
    with pytest.raises(InputError, match=r"book\.bin: .*tabs"):
        Openings.open(data / "book.bin")


def test_endings_have_results(data, game):
    tables, ending = Tablebase.open(data / "syzygy"), Game.from_fen("7k/8/6K1/8/8/8/8/R7 w")
    assert (tables.max_pieces, tables.wdl(ending), tables.dtz(ending)) == (3, 2, 1)
    assert ending.san(tables.best_move(ending)) == "Ra8#"
    with pytest.raises(NotFoundError):
        tables.wdl(game)
