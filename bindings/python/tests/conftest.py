import gc
import random
from pathlib import Path

import libchess
import made_up
import pyarrow
import pytest


@pytest.fixture(autouse=True)
def no_handle_leaks():
    before = libchess.live_handles()
    yield
    if libchess.live_handles() != before:
        gc.collect()  # A caught exception keeps its frames, and their games, in a cycle.
    assert libchess.live_handles() <= before


@pytest.fixture
def game():
    with libchess.Game() as game:
        yield game


@pytest.fixture
def repository():
    return Path(__file__).resolve().parents[3]


@pytest.fixture(scope="session")
def dump(tmp_path_factory):
    """A megabyte of 150 games, with a copy beside it whose name ends in `.zst`."""
    path = tmp_path_factory.mktemp("dump") / "lichess.pgn"
    # Long tags give several threads work, and are quicker to read than moves.
    dice = random.Random(1)
    games = (f'[Filler "{dice.randbytes(3000).hex()}"]\n{game}' for game in made_up.games(150))
    path.write_bytes("".join(games).encode())
    with pyarrow.CompressedOutputStream(f"{path}.zst", "zstd") as file:
        file.write(path.read_bytes())
    return path
