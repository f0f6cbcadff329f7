from xml.etree import ElementTree

from libchess import Arrow, ArrowColor, Color, Game, Move, Rules


def classes(svg):
    return {element.get("class") for element in ElementTree.fromstring(svg).iter()}


def test_a_picture_is_well_formed_under_every_rule_set():
    for rules in Rules:
        game = Game(rules)
        image = ElementTree.fromstring(game.svg(Color.BLACK, size=256))
        assert (image.get("width"), image[0].text) == ("256", game.fen())


def test_the_keywords_choose_what_is_shown():
    game = Game.from_pgn("1. e4 f6 2. Qh5+ {[%csl Rg6]} *")
    bare = {"coordinates": False, "last_move": False, "check": False, "annotations": False}
    shown = classes(game.svg()) - classes(game.svg(**bare))
    assert shown == {"coordinates", "last-move d1", "last-move h5", "check e8", "mark g6"}
    arrows = [Move("g7", "g6"), Arrow("h5", "e8", ArrowColor.RED)]
    added = classes(game.svg(arrows=arrows, squares=["a1"])) - classes(game.svg())
    assert added == {"arrow g7g6", "arrow h5e8", "mark a1"}


def test_a_notebook_shows_a_game_and_its_picture(game):
    assert game._repr_svg_() == game.svg() == game.svg()._repr_svg_()
    game.close()
    assert game._repr_svg_() is None


def test_the_manuals_picture_is_current(repository, tmp_path, monkeypatch):
    page = (repository / "docs/pictures.md").read_text(encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    exec(page.split("```python\n")[1].split("```")[0], {})
    assert (tmp_path / "board.svg").read_text() == (repository / "docs/board.svg").read_text()
