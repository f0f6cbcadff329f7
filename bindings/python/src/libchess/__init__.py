"""FIDE chess, Chess960 and king-capture rules. Start with `Game`."""

from ._classic import ClassicGame as ClassicGame
from ._enums import *  # noqa: F403
from ._errors import ChessError as ChessError
from ._errors import ClosedError as ClosedError
from ._errors import InputError as InputError
from ._errors import MoveError as MoveError
from ._errors import NotFoundError as NotFoundError
from ._errors import PgnError as PgnError
from ._facts import MoveFacts as MoveFacts
from ._game import Game as Game
from ._library import *  # noqa: F403
from ._library import version as version
from ._move import Move as Move
from ._piece import Piece as Piece
from ._player import Player as Player
from ._player import Score as Score
from ._reader import PgnReader as PgnReader
from ._search import Search as Search
from ._square import Square as Square
from ._tags import Tags as Tags
from ._traps import ArgumentWarning as ArgumentWarning

__all__ = [name for name in dir() if not name.startswith("_")]
__version__ = version()
