import io
import re
import shutil
import subprocess
import sys

import pytest


@pytest.mark.parametrize(
    "page",
    [
        "README.md",
        "docs/python.md",
        "docs/from-python-chess.md",
        "docs/analysis.md",
        "docs/data.md",
        "docs/tables.md",
        "docs/training.md",
        "docs/epd.md",
        "docs/lookups.md",
        "docs/hosting.md",
        "docs/clocks.md",
        "docs/rules.md",
        "docs/variants.md",
    ],
)
def test_every_example_in_the_manual_runs(repository, tmp_path, dump, page):
    shutil.copy(f"{dump}.zst", tmp_path)
    manual = (repository / page).read_text(encoding="utf-8")
    examples = re.findall(r"(?ms)^```python\n(.*?)^```", manual)
    assert examples
    for example in examples:
        result = subprocess.run(
            [sys.executable], input=example.encode(), capture_output=True, cwd=tmp_path
        )
        assert (result.returncode, result.stderr) == (0, b""), example


def gist(value):
    """What the two packages' answers have in common."""
    if isinstance(value, list):
        return sorted(map(gist, value))
    for method in ("fen", "uci"):
        if hasattr(value, method):
            return getattr(value, method)()
    return value


def test_each_idiom_of_python_chess_gives_what_ours_does(repository):
    page = (repository / "docs/from-python-chess.md").read_text(encoding="utf-8")
    names = {}
    exec(re.search(r"(?ms)^```python\n(.*?)^```", page)[1], names)
    rows = re.findall(r"(?m)^\|.*\| `(.*)` \| `(.*)` \|$", page)
    assert len(rows) == 20

    def run(code):
        names["file"] = io.StringIO('[White "Réti"]\n\n1. Nf3 *')
        return exec(code, names) if ";" in code else gist(eval(code, names))

    try:
        for theirs, ours in rows:
            assert run(theirs) == run(ours), ours
            assert names["board"].fen() == names["game"].fen(), ours
    finally:
        names.clear()
