# Generated from include/chess.h by bindings/generate.py; do not edit it.
"""FIDE chess, Chess960 and their variants. Start with `Game`."""

from . import tables, training
from ._analysis import AnalysisLine
from ._arrow import Arrow
from ._classic import ClassicGame
from ._engine_option import EngineOption
from ._enums import (
    ArrowColor,
    Color,
    ColumnType,
    Comparison,
    Detail,
    DiagramStyle,
    DrawPolicy,
    Ending,
    ErrorCode,
    ErrorKind,
    Keep,
    Metric,
    Mode,
    OptionType,
    PieceType,
    Rows,
    Rules,
    Scope,
    ScoreKind,
    Status,
    Wing,
)
from ._epd import Epd
from ._errors import (
    ChessError,
    ClosedError,
    EngineError,
    InputError,
    MoveError,
    NotFoundError,
    PgnError,
)
from ._facts import MoveFacts
from ._game import Game
from ._move import Move
from ._native import (
    Book,
    Tablebase,
    cpu_path,
    explain_time_control,
    live_handles,
    version,
)
from ._node import Node
from ._openings import Openings
from ._piece import Piece
from ._player import Player, Score
from ._reader import PgnReader
from ._search import Search
from ._square import Square
from ._tags import Tags
from ._traps import ArgumentWarning
from ._warning import PgnWarning

__all__ = [
    "AnalysisLine",
    "ArgumentWarning",
    "Arrow",
    "ArrowColor",
    "Book",
    "ChessError",
    "ClassicGame",
    "ClosedError",
    "Color",
    "ColumnType",
    "Comparison",
    "Detail",
    "DiagramStyle",
    "DrawPolicy",
    "Ending",
    "EngineError",
    "EngineOption",
    "Epd",
    "ErrorCode",
    "ErrorKind",
    "Game",
    "InputError",
    "Keep",
    "Metric",
    "Mode",
    "Move",
    "MoveError",
    "MoveFacts",
    "Node",
    "NotFoundError",
    "Openings",
    "OptionType",
    "PgnError",
    "PgnReader",
    "PgnWarning",
    "Piece",
    "PieceType",
    "Player",
    "Rows",
    "Rules",
    "Scope",
    "Score",
    "ScoreKind",
    "Search",
    "Square",
    "Status",
    "Tablebase",
    "Tags",
    "Wing",
    "cpu_path",
    "explain_time_control",
    "live_handles",
    "tables",
    "training",
    "version",
]

__version__ = version()
